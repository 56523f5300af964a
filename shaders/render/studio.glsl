// What shiny things reflect: a dark room with a few strip lights, worked out from the direction
// (z is up). It stands in for an environment map, and costs nothing to prepare or to restore.

float strip(float offset, float halfWidth, float blur) {
  float cover = 1.0 - smoothstep(halfWidth - blur, halfWidth + blur, abs(offset));
  return cover * halfWidth / (halfWidth + blur * 0.7);
}

vec3 studio(vec3 ray, float roughness) {
  float blur = 0.025 + roughness * 0.55;
  float skyward = clamp(ray.z * 0.7 - ray.y * 0.45 + 0.38, 0.0, 1.0);
  vec3 light = mix(vec3(0.03, 0.03, 0.09), vec3(0.75, 0.82, 1.05), skyward * skyward * skyward);
  float above = smoothstep(-0.1, 0.3, ray.z);
  float sideBand = strip(ray.z - 0.4, 0.13, blur);
  light += vec3(3.4, 3.1, 2.8) * strip(ray.y + 0.3, 0.1, blur) * strip(ray.x, 0.6, blur) * above;
  // Two tubes along the room, which put a long highlight on every wire that runs up the table.
  light += vec3(1.9, 2.1, 2.5) * strip(abs(ray.x) - 0.5, 0.07, blur) * smoothstep(0.2, 0.5, ray.z);
  light += vec3(0.05, 1.5, 2.4) * sideBand * smoothstep(0.55, 0.85, -ray.x);
  light += vec3(2.4, 0.08, 0.8) * sideBand * smoothstep(0.55, 0.85, ray.x);
  light += vec3(1.0, 0.36, 0.06) * strip(ray.z - 0.1, 0.08, blur) * smoothstep(0.6, 0.9, ray.y);
  return light;
}

float fresnel(vec3 normal, vec3 toEye) {
  float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
  return grazing * grazing * grazing * grazing;
}
