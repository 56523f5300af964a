void main() {
  cutAtPortal();
  gl_FragColor = vec4(0.004, 0.003, 0.015, 1.0);
}
