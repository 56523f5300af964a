// There is none, but raised dust glows along the horizon.
vec3 air(vec3 ray) {
  float glow = 1.0 / (1.0 + abs(ray.y) * 7.0);
  return vec3(0.002, 0.003, 0.011) + vec3(0.015, 0.022, 0.058) * glow * glow;
}
