// Paints an athlete's face, on a head that reaches from -1 to 1. See pose.ts for `eyes` and `mouth`.
uniform vec3 eyes;
uniform vec3 mouth;
// Which way it looks, how dizzy it is, and the turn of a dizzy eye's spiral.
uniform vec3 gaze;
uniform vec3 iris;

const vec3 LINE = vec3(0.012, 0.005, 0.015);
const vec3 EYE_WHITE = vec3(1.05);

// Antialiased: 1 where a signed distance is below 0.
float inside(float distance, float pixel) {
  return 1.0 - smoothstep(-pixel, pixel, distance);
}

vec3 paintEye(vec3 colour, vec2 at, float side, float pixel) {
  // Mirrored, so that x grows away from the nose.
  vec2 fromEye = vec2(abs(at.x) - 0.37, at.y + 0.02);
  float ball = (length(fromEye / vec2(0.27, 0.3 + 0.12 * max(eyes.x - 1.0, 0.0))) - 1.0) * 0.28;
  float lid = 0.5 * eyes.x - 0.2 - 0.11 * abs(eyes.y) + 0.42 * eyes.y * fromEye.x;
  float eye = max(ball, fromEye.y - lid);
  if (eyes.z > 0.5) {
    float arch = max(abs(length(fromEye + vec2(0.0, 0.1)) - 0.2) - 0.055, -0.08 - fromEye.y);
    colour = mix(colour, LINE, inside(arch, pixel));
  } else {
    vec2 fromPupil = vec2(fromEye.x * side - 0.075 * gaze.x + 0.03 * side, (fromEye.y + 0.02) * 0.85);
    float radius = length(fromPupil) * max(1.0, eyes.x * 2.4 - 1.4);
    vec3 within = mix(EYE_WHITE, iris * (0.7 - 3.0 * fromPupil.y), inside(radius - 0.17, pixel));
    within = mix(within, LINE, inside(radius - 0.105, pixel));
    within = mix(within, EYE_WHITE * 1.3, inside(length(fromPupil - vec2(-0.06, 0.06)) - 0.048, pixel));
    float spiral = sin(length(fromEye) * 42.0 + angleOf(fromEye) - gaze.z);
    if (gaze.y > 0.5) within = mix(EYE_WHITE, LINE, smoothstep(-0.1, 0.5, spiral));
    colour = mix(colour, LINE, inside(eye - 0.035 - 0.08 * max(fromEye.y + 0.05, 0.0), pixel));
    colour = mix(colour, within, inside(eye, pixel));
  }
  float height = max(lid, 0.16 + 0.42 * eyes.y * fromEye.x) + 0.15 - 0.7 * fromEye.x * fromEye.x;
  float brow = max(abs(fromEye.y - height) - 0.05 + 0.06 * fromEye.x, abs(fromEye.x) - 0.26);
  return mix(colour, LINE * 2.0, inside(brow, pixel));
}

vec3 paintMouth(vec3 colour, vec2 at, float pixel) {
  float width = 0.17 + 0.14 * abs(mouth.x) + 0.12 * mouth.z;
  float depth = 0.005 + 0.17 * mouth.y;
  vec2 bent = vec2(at.x, at.y + 0.54 - mouth.x * (1.3 * at.x * at.x - 0.04));
  float across = min(abs(bent.x) / width, 1.0);
  float gap = max(abs(bent.y) - depth * sqrt(1.0 - across * across), abs(bent.x) - width);
  vec3 within = mix(vec3(0.12, 0.004, 0.015), vec3(0.9, 0.12, 0.15), inside(length(bent + vec2(0.0, depth)) - 0.14, pixel));
  within = mix(within, EYE_WHITE, inside(depth * (0.5 - 2.0 * mouth.z) - bent.y, pixel));
  colour = mix(colour, LINE, inside(gap - 0.028, pixel));
  return mix(colour, within, inside(gap + 0.008, pixel) * smoothstep(0.1, 0.25, mouth.y));
}

vec3 paintFace(vec3 lit, vec3 skin, vec2 at, float pixel) {
  // A face is never in deep shade.
  vec3 colour = mix(lit, skin * 0.85, 0.4 * (1.0 - smoothstep(0.6, 1.0, length(at))));
  float blush = 1.0 - smoothstep(0.05, 0.24, length(vec2(abs(at.x) - 0.62, (at.y + 0.4) * 1.4)));
  colour *= mix(vec3(1.0), vec3(1.08, 0.6, 0.6), blush);
  colour *= mix(vec3(1.0), vec3(0.75, 0.5, 0.45), inside(length(vec2(at.x, (at.y + 0.29) * 1.5)) - 0.06, pixel));
  return paintMouth(paintEye(colour, at, sign(at.x), pixel), at, pixel);
}
