// What shiny things on the table mirror above them.

// 1 within a rectangle, with straight slopes, which are much quicker than smooth ones.
float panel(vec2 offset, vec2 size, float blur) {
  vec2 cover = clamp((size - abs(offset)) / (2.0 * blur) + 0.5, 0.0, 1.0) * size / (size + blur * 0.7);
  return cover.x * cover.y;
}

// A dark ceiling with a few lamps in it.
vec3 ceilingSeen(vec3 ray, float roughness) {
  float blur = 0.02 + roughness * 0.7;
  float lamp = panel(ray.xy - TO_KEY.xy, vec2(0.15, 0.17), blur);
  // A broad light behind the player, and two tubes along the room, which put a long highlight on every wire.
  float fill = panel(ray.xy - vec2(0.0, -0.72), vec2(0.6, 0.16), blur * 1.4);
  float tubes = panel(vec2(abs(ray.x) - 0.48, ray.z - 1.0), vec2(0.14, 0.78), blur);
  return vec3(0.06, 0.055, 0.06) + vec3(0.14, 0.17, 0.24) * ray.z + vec3(1.0, 0.97, 0.93) * (8.0 * lamp + 2.2 * fill + 2.4 * tubes);
}

float clearCoat(vec3 normal, vec3 toEye) {
  return 0.04 + 0.7 * fresnel(normal, toEye);
}
