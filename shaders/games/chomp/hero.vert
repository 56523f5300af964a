// mood: how wide the jaws are, thrust, protection, and power.
// How brightly its fins show that a dash is ready, how dizzy it is, and how far it faces away.
attribute vec4 status;
const vec2 HINGE = vec2(0.5, -0.1);
const float NOZZLE = 1.05;
const vec3 CHARGED = vec3(0.0, 0.36, 1.0);

void main() {
  int part = int(finish.w);
  vec3 point = position;
  vec3 outward = normal;
  if (part == PUPIL) point.xz += turn(time * 9.0 * sign(point.x)) * vec2(0.1 * status.y, 0.0);
  mat2 swing = turn(mood.x * (part == JAW ? 0.55 : part >= SKULL && part <= PUPIL ? -0.36 : 0.0));
  point.yz = swing * (point.yz - HINGE) + HINGE;
  outward.yz = swing * outward.yz;
  // From behind, its lower jaw juts out to be seen.
  if (part == JAW) point.y -= status.z * status.z * mood.x * 0.45 * max(-position.y, 0.0);
  if (part == FIN) point.z += (abs(point.x) - 0.8) * 0.25 * sin(time * 9.0);
  if (part == FLAME) point.y = NOZZLE + (point.y - NOZZLE) * mood.y * (1.0 + 0.05 * sin(time * 14.0));
#ifdef IS_INK
  // A flame has no outline.
  if (part == FLAME) point = vec3(0.0);
#endif
  stand(point, outward);
#ifndef IS_AFTERIMAGE
  // It moves up the line of sight, so that no ghost beside it hides it.
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition + normalize(cameraPosition - vPosition) * 1.5, 1.0);
#endif
  if (part == FIN || part == CREST) {
    vTint = mix(vTint, CHARGED, min(status.x, 1.0));
    vFinish.z += 0.7 * status.x;
  }
}
