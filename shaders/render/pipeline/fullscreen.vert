varying vec2 vUv;

void main() {
  vUv = uv;
  // On the far plane, so that it can also serve as a background.
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
