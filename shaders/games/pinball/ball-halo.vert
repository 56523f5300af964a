uniform float ballRadius;
// In ball radii from the centre.
varying vec2 vOffset;

void main() {
  vOffset = position.xy;
  vec4 centre = modelViewMatrix * vec4(0.0, 0.0, 0.0, 1.0);
  // Square to the line of sight, so that it stays centred on the ball at the picture's edges.
  vec3 toEye = normalize(-centre.xyz);
  vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), toEye));
  centre.xyz += (right * position.x + cross(toEye, right) * position.y) * ballRadius;
  gl_Position = projectionMatrix * centre;
}
