varying vec3 vTint;
varying float vFacing;

void main() {
  float edge = 1.0 - min(abs(vFacing), 1.0);
  gl_FragColor = vec4(vTint * (0.05 + 0.4 * edge * edge), 1.0);
}
