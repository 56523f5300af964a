uniform float time;
// A colour, which shines by itself where it is above 1, and how far this point sways.
attribute vec4 growth;
varying vec3 vPosition;
centroid varying vec3 vNormal;
centroid varying vec3 vTint;

void main() {
  float phase = time * 0.8 + position.x * 0.23 + position.z * 0.4 - position.y * 0.33;
  vPosition = position + vec3(sin(phase) + 0.3 * sin(phase * 2.3), 0.0, 0.5 * cos(phase)) * growth.w;
  vNormal = normal;
  vTint = growth.rgb;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
