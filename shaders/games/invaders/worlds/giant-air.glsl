const vec3 SUN = vec3(-0.69, 0.016, -0.724);

vec3 air(vec3 ray) {
  float height = abs(ray.y);
  float away = 1.0 - dot(ray, SUN);
  vec3 glows = 1.0 / (1.0 + away * vec3(1.2, 11.0, 90.0) + height * vec3(4.5, 4.5, 4.0));
  glows *= glows * glows;
  vec3 dusk = mix(vec3(0.036, 0.017, 0.05), vec3(0.009, 0.005, 0.026), min(height * 2.4, 1.0));
  return dusk + mat3(0.085, 0.024, 0.012, 0.8, 0.27, 0.02, 0.9, 0.6, 0.15) * glows;
}
