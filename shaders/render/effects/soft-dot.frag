varying vec2 vOffset;
varying vec3 vTint;

void main() {
  float nearness = max(0.0, 1.0 - length(vOffset));
  gl_FragColor = vec4(vTint * nearness * nearness, 1.0);
}
