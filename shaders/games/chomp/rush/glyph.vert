// The middle of its line, and its size.
attribute vec4 place;
// Its offset from there, and its cell in the atlas.
attribute vec4 glyph;
attribute vec4 ink;
varying vec2 vUv;
varying vec4 vInk;
varying float vHeight;

void main() {
  vec2 offset = glyph.xy + position.xy * place.w * CELL / 2.0;
  vUv = (glyph.zw + uv) / float(COLUMNS);
  vInk = ink;
  vHeight = uv.y;
#ifdef IS_FLAT
  gl_Position = projectionMatrix * modelViewMatrix * vec4(place.xyz + vec3(offset, 0.0), 1.0);
#else
  // A turned board is small on its screen, so the words on it are larger.
  gl_Position = projectionMatrix * (viewMatrix * vec4(place.xyz, 1.0) + vec4(offset * (1.0 + 0.25 * turned), 0.0, 0.0));
#endif
}
