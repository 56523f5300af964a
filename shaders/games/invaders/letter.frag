uniform sampler2D glyphs;
varying vec2 vUv;
varying vec4 vInk;

void main() {
  gl_FragColor = texture2D(glyphs, vUv) * vInk * vec4(1.2, 1.2, 1.2, 1.0);
}
