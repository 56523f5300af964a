// Drawn only where something stands in front of the ball, so that it is never lost.
varying vec3 vPosition;
varying vec3 vNormal;

void main() {
  float facing = max(dot(normalize(vNormal), normalize(cameraPosition - vPosition)), 0.0);
  gl_FragColor = vec4(0.8, 1.1, 1.5, mix(0.9, 0.3, facing));
}
