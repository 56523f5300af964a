// Letters are pale at the top, and take their full colour at the foot.
uniform sampler2D glyphs;
varying vec2 vUv;
varying vec4 vInk;
varying float vHeight;

void main() {
  vec4 glyph = texture2D(glyphs, vUv);
  vec3 pale = vec3(max(vInk.r, max(vInk.g, vInk.b)));
  gl_FragColor = vec4(glyph.r * mix(vInk.rgb, pale, 0.4 * smoothstep(0.45, 0.8, vHeight)) * 1.25, glyph.a * vInk.a);
}
