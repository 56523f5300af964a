varying vec3 vPosition;
varying vec4 vHaze;

void main() {
  vPosition = position;
  vHaze = hazeAt(position);
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
}
