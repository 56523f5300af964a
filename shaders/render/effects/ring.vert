uniform float time;
attribute vec3 origin;
attribute vec3 tint;
// Birth, lifetime and the final radius.
attribute vec3 life;
varying vec2 vOffset;
varying vec3 vTint;

void main() {
  float share = (time - life.x) / max(life.y, 1e-3);
  float remaining = share < 0.0 ? 0.0 : max(0.0, 1.0 - share);
  float radius = remaining > 0.0 ? life.z * (1.0 - 0.75 * remaining * remaining) : 0.0;
  vOffset = position.xy;
  vTint = tint * remaining * remaining;
  gl_Position = projectionMatrix * viewMatrix * vec4(origin + position * radius, 1.0);
}
