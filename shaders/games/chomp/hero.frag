// mood.z is its protection, and mood.w its power, which turns it to bright gold.
// What shows of its inside, where a portal cuts it.
const vec3 MOLTEN = vec3(1.3, 0.25, 0.01);
const vec3 SHIELD = vec3(0.5, 1.6, 2.4);
const vec3 GOLDEN = vec3(1.5, 0.68, 0.01);

void main() {
  vec3 cut = cutAtPortal();
  float rim = rimLight();
  float isShell = step(vFinish.y, 0.1);
  vec3 colour = lacquer(mix(vTint, GOLDEN, vMood.w * isShell));
  colour += mix(vec3(1.6, 0.7, 0.12), vec3(2.2, 1.7, 0.7), vMood.w) * rim * (1.0 - vFinish.y);
  colour += vMood.z * SHIELD * (rim * 1.5 + 0.3 * gaussian(fract(vPosition.z * 0.7 - time * 1.2) - 0.5, 0.08));
  gl_FragColor = vec4((gl_FrontFacing ? colour : MOLTEN) + cut, 1.0);
}
