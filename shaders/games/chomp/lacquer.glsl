// Hot lacquer and chrome, with one hard highlight. For an actor that is painted by its parts.
const vec3 TO_KEY_LIGHT = vec3(-0.42, -0.42, 0.8);

float rimLight() {
  return pow(1.0 - clamp(dot(normalize(vNormal), normalize(cameraPosition - vPosition)), 0.0, 1.0), 3.0);
}

vec3 lacquer(vec3 paint) {
  vec3 normal = normalize(vNormal);
  float metalness = vFinish.x;
  float shine = 1.0 - vFinish.y;
  float lit = max(dot(normal, TO_KEY_LIGHT), 0.0);
  vec3 colour = paint * (vec3(0.36, 0.2, 0.26) + 1.05 * lit * lit * lit) * (1.0 - 0.7 * metalness);
#ifdef IS_SIMPLE
  colour += paint * metalness * lit * 0.4;
#else
  vec3 room = studio(reflect(normalize(vPosition - cameraPosition), normal), vFinish.y);
  colour += room * mix(vec3(0.035 * shine), paint * 0.7, metalness);
#endif
  colour += smoothstep(0.975, 0.992, dot(normal, vec3(-0.45, -0.2, 0.87))) * shine * shine * 0.9;
  return colour + paint * vFinish.z;
}
