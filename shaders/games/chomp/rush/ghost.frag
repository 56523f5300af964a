// Lit like a sweet: a deep core, a bright hem and one hard highlight.
const vec3 TO_KEY_LIGHT = vec3(-0.42, -0.38, 0.82);

// An ordered dither, from 0 to 1. A harmless ghost is seen through, with no need to sort.
float dither() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  int mixed = pixel.x ^ pixel.y;
  return float((mixed & 1) * 8 + (pixel.y & 1) * 4 + (mixed & 2) + (pixel.y & 2) / 2) / 16.0;
}

void main() {
  vec3 cut = cutAtPortal() * 0.15;
  if (dither() >= vLook.z) discard;
  vec3 hue = vMood.rgb;
#ifdef IS_INK
  // A subdued ghost has no black outline, which would flicker against its body.
  gl_FragColor = vec4(mix(hue * 0.012, evenedOut(hue, 0.015, 0.015), vLook.w), 1.0);
#else
  int face = int(vMood.w + 0.5);
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  float awake = face == ASLEEP ? 0.0 : 1.0;
  float rim = pow(1.0 - min(abs(dot(normal, toEye)), 1.0), 2.6);
  float lit = smoothstep(0.0, 1.0, dot(normal, TO_KEY_LIGHT));
  float hem = 1.0 - smoothstep(-1.35, -0.45, vModel.z);
  float core = 0.15 + 0.05 * awake + (0.6 + 0.75 * awake) * lit * lit * lit;
  vec3 glow = hue * 0.8 + 0.3;
#ifdef IS_HUNTER
  if (face == FIERCE) {
    core *= 0.07;
    glow = hue * 0.55;
    rim *= 0.35;
    hem *= 0.3;
  }
#endif
  vec3 skin = hue * (core + hem * (0.2 + 1.2 * awake));
  skin += (hue * 1.9 + 0.12) * rim * (0.5 + 0.5 * awake) + glow * vFinish.z * (0.2 + 0.6 * awake);
  float highlight = smoothstep(0.975, 0.99, dot(normal, normalize(toEye * 0.4 + vec3(-0.52, -0.08, 0.82))));
#ifdef IS_HUNTER
  // A wing is flat, and would take the highlight all over.
  highlight *= step(vFinish.z, 0.0);
#endif
  // Subdued, it is less than a flash's step brighter than the floor.
  vec3 deep = evenedOut(hue * (core * 0.9 - 0.15 + hem * 1.2 + rim * 1.6 + vFinish.z + highlight * 3.0), 0.04, 0.135);
  skin = mix(skin + highlight * (0.12 + 0.8 * awake), deep, smoothstep(0.0, 0.7, vLook.w));
  if (vModel.y < -0.2 && abs(vModel.x) < 0.9 && vFinish.z == 0.0) skin = withFace(skin, mix(hue * 0.015, evenedOut(hue, 0.012, 0.012), vLook.w), face);
  gl_FragColor = vec4(gl_FrontFacing ? skin + cut : evenedOut(hue, 0.1, 0.1), 1.0);
#endif
}
