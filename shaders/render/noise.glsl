float gaussian(float offset, float width) {
  return exp(-offset * offset / (width * width));
}

float hash21(vec2 cell) {
  return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 4375.5453);
}

// Smooth value noise, between 0 and 1.
float valueNoise(vec2 place) {
  vec2 cell = floor(place);
  vec2 share = smoothstep(0.0, 1.0, place - cell);
  float below = mix(hash21(cell), hash21(cell + vec2(1.0, 0.0)), share.x);
  float above = mix(hash21(cell + vec2(0.0, 1.0)), hash21(cell + 1.0), share.x);
  return mix(below, above, share.y);
}
