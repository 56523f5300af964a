void main() {
  gl_FragColor = vec4(0.004, 0.005, 0.02, 1.0);
}
