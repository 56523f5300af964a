const vec3 EARTH = vec3(0.36, 0.115, -0.926);

// There is none, but raised dust glows along the horizon and toward the Earth.
vec3 air(vec3 ray) {
  vec2 glows = 1.0 / (1.0 + vec2(abs(ray.y) * 7.0, (1.0 - dot(ray, EARTH)) * 12.0));
  glows *= glows;
  return vec3(0.002, 0.003, 0.01) + vec3(0.014, 0.018, 0.045) * glows.x + vec3(0.006, 0.026, 0.08) * glows.y;
}
