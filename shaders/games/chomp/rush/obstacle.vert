// mood: its kick, how brightly it flares, and half of a gate's length.
void main() {
  int part = int(finish.w);
  vec3 point = position;
  if (part == RUBBER) point.xy *= 1.0 + 0.3 * mood.x;
  if (part == CAP) point.z -= 0.3 * mood.x;
  if (part == BAR) point.x *= mood.z;
  if (part == TIP) point.x += sign(point.x) * (mood.z - 1.0);
  stand(point, normal);
  vFinish.z *= 1.0 + 1.5 * mood.y;
}
