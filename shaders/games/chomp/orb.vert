varying vec3 vModel;

void main() {
  vec3 point = position;
  vModel = position;
  if (int(finish.w) != CORE) {
    point.xz = turn(0.45 * finish.w - 0.2) * point.xz;
    point.xy = turn(time * (finish.w - 1.5) * 4.0) * point.xy;
  }
  stand(point, normal);
}
