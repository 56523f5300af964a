vec3 air(vec3 ray) {
  return mix(vec3(0.022, 0.062, 0.125), vec3(0.005, 0.011, 0.04), smoothstep(0.0, 0.5, abs(ray.y)));
}
