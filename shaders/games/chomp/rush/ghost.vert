// mood: its colour, and its face.
// The way that its hem trails, and the way that it looks.
attribute vec4 sway;
// How solid it is, how far its arms are raised, where it is in its ripple, and how subdued it is.
attribute vec4 body;
varying vec3 vModel;
varying vec4 vLook;

void main() {
  vec3 point = position;
  vModel = position;
  vLook = vec4(sway.zw, body.xw);
  float loose = pow(max(0.25 - point.z * 0.8, 0.0), 2.0);
  float ripple = sin(angleOf(point.yx) * 3.0 + body.z + point.z * 4.0);
  float top = max(point.z - 1.0, 0.0);
  point.xy += sway.xy * (loose + 0.35 * top) + point.xy * ripple * loose * 0.07;
  // Horns and hats are kept low, so that they leave the face behind them clear.
  point.z -= 0.3 * top;
  // Arms stay close, clear of the next in line.
  if (int(finish.w) == ARM) point.xz += max(abs(point.x) - 0.8, 0.0) * vec2(-0.3 * sign(point.x), body.y + 0.3 * sin(body.z * 0.7));
  stand(point, normal);
}
