// mood: how wide the jaws are, thrust, protection, and power.
const vec2 HINGE = vec2(0.5, -0.1);
const float NOZZLE = 1.25;

void main() {
  int part = int(finish.w);
  vec3 point = position;
  vec3 outward = normal;
  mat2 swing = turn(mood.x * (part == SKULL ? -0.42 : part == JAW ? 0.55 : 0.0));
  point.yz = swing * (point.yz - HINGE) + HINGE;
  outward.yz = swing * outward.yz;
  if (part == FLAME) point.y = NOZZLE + (point.y - NOZZLE) * mood.y * (1.0 + 0.2 * sin(time * 55.0));
  stand(point, outward);
}
