attribute vec3 heading;
// The signed half width, and the brightness.
attribute vec2 shape;
varying vec2 vShape;
varying vec3 vPosition;

void main() {
  vec3 centre = (modelMatrix * vec4(position, 1.0)).xyz;
  vec3 sideways = cross(heading, cameraPosition - centre) + 1e-5;
  vShape = vec2(sign(shape.x), shape.y);
  vPosition = centre + normalize(sideways) * shape.x;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
