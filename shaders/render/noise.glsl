#ifndef NOISE_GLSL
#define NOISE_GLSL
float gaussian(float offset, float width) {
  return exp(-offset * offset / (width * width));
}

// From 0 to 1, for each sixteenth of a cell. Integers give the same bits on every GPU.
float hash21(vec2 cell) {
  uvec2 whole = uvec2(ivec2(round(cell * 16.0)));
  uint bits = whole.x * 0x9e3779b1u + whole.y * 0x85ebca77u + 0x27d4eb2fu;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
  return float(bits >> 8) / 16777216.0;
}

// Smooth value noise, between 0 and 1.
float valueNoise(vec2 place) {
  vec2 cell = floor(place);
  vec2 share = smoothstep(0.0, 1.0, place - cell);
  float below = mix(hash21(cell), hash21(cell + vec2(1.0, 0.0)), share.x);
  float above = mix(hash21(cell + vec2(0.0, 1.0)), hash21(cell + 1.0), share.x);
  return mix(below, above, share.y);
}
#endif
