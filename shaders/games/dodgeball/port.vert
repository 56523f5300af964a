// Where the port is, how far it has swung toward its throw, and how charged it is.
attribute vec4 port;

const vec3 CHARGED = vec3(1.0, 0.62, 0.02);

void main() {
  vec3 point = position;
  point.xy = turn(port.z) * point.xy;
  bool isLamp = finish.z > 0.0;
  vec3 colour = isLamp ? mix(tint, CHARGED, smoothstep(0.0, 0.15, port.w)) : tint;
  show(point + vec3(port.xy, 0.0), normal, colour, finish.z * (1.0 + 2.6 * port.w));
}
