// Everything that is light, fire or smoke. The output is premultiplied.
varying vec2 vOffset;
varying vec4 vForm;
varying vec4 vInk;

float flame(vec2 place, float salt) {
  float up = place.y * 0.5 + 0.5;
  float sway = sin(place.y * 4.0 - time * 5.0 + salt) * 0.12 * up;
  float licks = clouds(vec2((place.x + sway) * 6.5 + salt, place.y * 1.7 - time * 3.2));
  float fuel = (1.0 - up) * (1.0 - place.x * place.x);
  return smoothstep(0.0, 0.55, fuel * 1.1 - (1.0 - licks) * 0.95) * smoothstep(0.0, 0.3, up);
}

// A plume that widens and leans as it rises.
float smoke(vec2 place, float salt) {
  float up = place.y * 0.5 + 0.5;
  float billows = clouds(vec2(place.x * 2.2 + salt, place.y * 3.2 - time * 0.45));
  float across = (place.x + 0.35 - up * up * 0.7 + (billows - 0.5) * 0.5) / (0.2 + up * 0.3);
  return gaussian(across, 1.0) * (0.4 + billows) * smoothstep(0.0, 0.1, up) * (1.0 - smoothstep(0.3, 1.0, up));
}

void main() {
#ifdef ONLY_SHAPE
  const int shape = ONLY_SHAPE;
#else
  int shape = int(round(vForm.z));
#endif
  float radius = length(vOffset);
  float up = vOffset.y * 0.5 + 0.5;
  float soft = pow(max(1.0 - radius, 0.0), 2.0);
  float cover = soft;
  // White heat, at the heart of a thing.
  float core = 0.0;
  // How much of what it covers shines, and is not only dimmed.
  float glow = 1.0;

  if (shape == STAR) {
    core = pow(soft, 4.0) + gaussian(vOffset.y, 0.025) * max(1.0 - abs(vOffset.x), 0.0) * 0.5;
    cover = soft * soft;
  } else if (shape == TAIL) {
    cover = gaussian(vOffset.x, 0.08 + 0.45 * up) * up * up * (1.0 - smoothstep(0.9, 1.0, up));
    core = cover * cover * cover * 0.3;
  } else if (shape == BOLT) {
    float ends = 1.0 - smoothstep(0.75, 1.0, abs(vOffset.y));
    cover = gaussian(vOffset.x, 0.5) * ends * (0.35 + 0.65 * up);
    core = gaussian(vOffset.x, 0.2) * ends * up;
  } else if (shape == DIAMOND) {
    float span = abs(vOffset.x) + abs(vOffset.y);
    cover = 1.0 - smoothstep(0.85, 1.0, span);
    core = (1.0 - smoothstep(0.2, 0.65, span)) * 0.4;
  } else if (shape == RETICLE) {
    float span = abs(vOffset.x) + abs(vOffset.y);
    cover = 1.0 - smoothstep(0.85, 1.0, span);
    core = gaussian(span - 0.72, 0.07);
    glow = 0.25;
  } else if (shape == CROSS) {
    cover = gaussian(abs(vOffset.x) - abs(vOffset.y), 0.2) * (1.0 - smoothstep(0.8, 1.0, radius));
    core = cover * cover * 0.5;
  } else if (shape == SHIELD) {
    float ripples = 0.6 + 0.4 * sin(vOffset.y * 16.0 + vOffset.x * 5.0 - time * 7.0);
    cover = (pow(radius, 7.0) * ripples + gaussian(radius - 0.97, 0.02)) * (1.0 - smoothstep(0.97, 1.0, radius));
#ifdef ONLY_SHAPE
  } else if (shape == FLAME) {
    cover = flame(vOffset, vForm.w) * 1.3;
  } else if (shape == SMOKE) {
    cover = min(smoke(vOffset, vForm.w), 1.0);
  } else if (shape == SHAFT) {
    cover = gaussian(vOffset.x, 0.03 + 0.5 * up) * (1.0 - up) * (1.0 - up);
#endif
  } else if (shape == LANE) {
    float arrows = step(0.6, fract(vOffset.y * vForm.y * 0.7 - abs(vOffset.x) * 0.5 + time * 2.0));
    cover = gaussian(abs(vOffset.x) - 0.96, 0.035) + 0.06 + 0.2 * arrows * step(abs(vOffset.x), 0.8);
  } else if (shape == BEAM) {
    float surge = 0.7 + 0.5 * valueNoise(vec2(vOffset.x * 7.0, vOffset.y * 5.0 + time * 22.0));
    cover = (1.0 - smoothstep(0.85, 1.0, abs(vOffset.x))) * surge;
    core = gaussian(vOffset.x, 0.3) * surge * 0.6;
  } else if (shape == BAR) {
    float along = vOffset.x * 0.5 + 0.5;
    cover = (step(along, vForm.w) * 0.88 + 0.12) * step(0.15, fract(along * 5.0));
  }

  vec3 colour = vInk.rgb * cover * glow + max(vInk.r, vInk.b) * core;
  if (shape == FLAME) colour.g += vInk.r * cover * cover * 0.15;
  if (shape == SMOKE) colour *= 1.0 + 9.0 * vec3(1.0, 0.25, 0.0) * exp(-up * 5.0);
  gl_FragColor = vec4(colour, min(cover, 1.0) * vInk.a);
}
