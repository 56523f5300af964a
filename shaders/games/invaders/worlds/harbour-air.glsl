const vec3 SUN = vec3(-0.7, 0.008, -0.714);

vec3 air(vec3 ray) {
  float height = abs(ray.y);
  float away = 1.0 - dot(ray, SUN);
  // Three glows around the sun, each narrower and lower than the last.
  vec3 glows = 1.0 / (1.0 + away * vec3(3.2, 13.0, 70.0) + height * vec3(2.2, 5.5, 11.0));
  glows *= glows * glows;
  vec3 night = mix(vec3(0.016, 0.052, 0.11), vec3(0.004, 0.009, 0.035), min(height * 2.4, 1.0));
  return night + mat3(0.17, 0.035, 0.11, 0.85, 0.15, 0.04, 0.9, 0.36, 0.03) * glows;
}
