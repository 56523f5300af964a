float bell(float offset, float width) {
  return exp(-offset * offset / (width * width));
}

float scramble(vec2 cell) {
  return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 4375.5453);
}

// Smooth, between 0 and 1.
float mist(vec2 place) {
  vec2 cell = floor(place);
  vec2 share = smoothstep(0.0, 1.0, place - cell);
  float below = mix(scramble(cell), scramble(cell + vec2(1.0, 0.0)), share.x);
  float above = mix(scramble(cell + vec2(0.0, 1.0)), scramble(cell + 1.0), share.x);
  return mix(below, above, share.y);
}
