// mood: fright, fury, and the way that its pupils point.
// How far the hem trails behind, across and in depth.
uniform vec2 drag;
varying vec3 vModel;

void main() {
  vec3 point = position;
  vModel = position;
  float loose = pow(max(0.25 - point.z * 0.8, 0.0), 2.0);
  float ripple = sin(angleOf(point.yx) * 5.0 + time * 7.0 + point.z * 4.0);
  point.xy += (point.xy * ripple * 0.1 + drag) * loose;
  point.z += ripple * loose * 0.09;
  // Horns, hats and flames sway, and arms go up in fury or fright.
  float top = max(point.z - 0.9, 0.0);
  point.xy += (vec2(sin(time * 5.0 + point.z * 3.0) * 0.09, 0.0) + drag * 0.35) * top;
  if (int(finish.w) == ARM) {
    float wave = sin(time * (4.0 + 6.0 * step(0.5, mood.x)) + sign(point.x));
    point.z += max(abs(point.x) - 0.8, 0.0) * (0.3 * wave + 0.9 * max(mood.x, mood.y));
  }
  stand(point, normal);
}
