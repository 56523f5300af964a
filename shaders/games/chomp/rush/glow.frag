// The root of a pool's light, which keeps dark shades smooth in 8 bits. Alpha is nearness to the train's path.
void main() {
  float nearness = max(1.0 - fromLine() / vForm.x, 0.0);
  gl_FragColor = vec4(sqrt(vInk.rgb), vInk.a) * nearness;
}
