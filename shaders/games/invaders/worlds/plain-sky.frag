varying vec3 vPosition;

void main() {
  gl_FragColor = vec4(air(normalize(vPosition - cameraPosition)), 1.0);
}
