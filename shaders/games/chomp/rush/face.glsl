// A ghost's face, drawn from distances so that it is crisp at any size.
varying vec3 vModel;
// The way that it looks, how solid it is, and how subdued.
varying vec4 vLook;

float filled(float outside) {
  return 1.0 - smoothstep(-0.025, 0.025, outside);
}

vec3 withMouth(vec3 skin, vec3 ink, vec2 mouth, int face) {
  if (face == ASLEEP) return mix(skin, ink, filled(length(mouth + vec2(0.0, 0.04)) - 0.12));
  if (face == STARTLED) return mix(skin, ink, filled(length(mouth * vec2(1.2, 0.9) + vec2(0.0, 0.1)) - 0.2));
  if (face == MEEK) return mix(skin, ink, filled(max(abs(length(mouth - vec2(0.0, 0.14)) - 0.24) - 0.05, mouth.y)));
  if (face == FRIGHTENED) {
    float quiver = abs(mouth.y + 0.06 - 0.07 * cos(mouth.x * 17.0)) - 0.065;
    return mix(skin, vec3(1.1), filled(max(quiver, abs(mouth.x) - 0.48)));
  }
#ifdef IS_HUNTER
  float maw = max(length(mouth * vec2(0.6, 1.0)) - 0.38, mouth.y - 0.3 * abs(mouth.x));
  float teeth = abs(mouth.y + 0.2 - 0.35 * mouth.x * mouth.x - 0.4 * (abs(fract(mouth.x * 3.6) - 0.5) - 0.25)) - 0.075;
  return mix(mix(skin, ink, filled(maw - 0.06)), vec3(1.3, 0.3, 0.02), filled(max(maw, teeth)));
#else
  float grin = max(length(mouth * vec2(0.85, 1.0)) - 0.28, mouth.y - 0.14 * abs(mouth.x));
  float fang = abs(abs(mouth.x) - 0.14) * 1.8 - mouth.y - 0.16;
  return mix(mix(skin, ink, filled(grin)), vec3(1.0 - 0.88 * vLook.w), filled(max(fang, grin + 0.02)));
#endif
}

vec3 withFace(vec3 skin, vec3 ink, int face) {
  vec2 at = vec2(vModel.x, vModel.z - 0.22);
  float size = EYES == 1 ? 0.47 : 0.33;
  float side = EYES == 1 ? 0.0 : sign(at.x);
  vec2 eye = (at - vec2(side * 0.39, 0.08)) * vec2(1.0, 0.88);
  if (EYES == 3) {
    side = abs(at.x) < 0.29 ? 0.0 : side;
    size = 0.26;
    eye = at - vec2(side * 0.57, side == 0.0 ? 0.2 : 0.0);
  }
  skin = withMouth(skin, ink, at - vec2(0.0, EYES == 1 ? -0.56 : -0.38), face);
  if (face == ASLEEP)
    return mix(skin, ink, filled(max(abs(length(eye - vec2(0.0, 0.12)) - size * 0.8) - 0.07, eye.y - 0.04)));

  float lid = -1.0;
  if (face == FIERCE) lid = eye.y - (EYES == 1 ? 0.3 : 0.2 + SCOWL * (eye.x * side - 0.16)) + vLook.w * size * 0.1;
  if (face == FRIGHTENED) lid = eye.y - size * 0.75 + 0.5 * eye.x * side;
  float white = max(length(eye) - size, lid);
  vec2 pupil = eye - vLook.xy * size * 0.36;
  bool isWide = face == STARTLED || face == FRIGHTENED;
  // Subdued, its eyes are dark but for a glint. A frightened one hardly moves, and keeps its whites.
  float dark = isWide ? 0.0 : smoothstep(0.55, 0.85, vLook.w);
  vec3 ball = mix(mix(vec3(1.05), ink, dark), ink, filled(length(pupil) - size * (isWide ? 0.3 : 0.56)));
  if (!isWide) ball = mix(ball, vec3(1.3), filled(length(pupil - vec2(-0.2, 0.2) * size * (1.0 - dark)) - size * (0.17 + 0.08 * dark)));
#ifdef IS_HUNTER
  if (face == FIERCE) ball = mix(vec3(2.0, 1.1, 0.08), ink, filled(abs(pupil.x) - 0.045));
#endif
  return mix(mix(skin, ink, filled(white - 0.06)), ball, filled(white));
}
