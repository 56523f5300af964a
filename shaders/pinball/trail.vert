attribute vec3 heading;
// The signed half width, and the brightness.
attribute vec2 shape;
varying vec2 vShape;

void main() {
  vec3 sideways = cross(heading, cameraPosition - position) + 1e-5;
  vShape = vec2(sign(shape.x), shape.y);
  gl_Position = projectionMatrix * viewMatrix * vec4(position + normalize(sideways) * shape.x, 1.0);
}
