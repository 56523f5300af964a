// Lacquer and chrome. mood.z is its protection, and mood.w its power.
const vec3 TO_KEY_LIGHT = vec3(-0.4, -0.52, 0.75);
// What shows of its inside, where a portal cuts it.
const vec3 MOLTEN = vec3(1.3, 0.25, 0.01);
const vec3 SHIELD = vec3(0.5, 1.6, 2.4);

void main() {
  vec3 cut = cutAtPortal();
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  float metalness = vFinish.x;
  float rim = fresnel(normal, toEye);
  float lit = max(dot(normal, TO_KEY_LIGHT), 0.0);
  vec3 room = studio(reflect(-toEye, normal), vFinish.y);
  vec3 colour = vTint * (0.26 + 0.9 * lit) * (1.0 - 0.75 * metalness);
  colour += room * mix(vec3((0.07 + 0.5 * rim) * (1.0 - vFinish.y)), vTint, metalness);
  colour += vTint * vFinish.z;
  colour += vMood.w * (vTint * vec3(0.5, 0.3, 0.1) + vec3(3.0, 1.6, 0.3) * rim);
  colour += vMood.z * SHIELD * (rim * 2.0 + 0.5 * gaussian(fract(vPosition.z * 0.7 - time * 2.0) - 0.5, 0.08));
  gl_FragColor = vec4((gl_FrontFacing ? colour : MOLTEN) + cut, 1.0);
}
