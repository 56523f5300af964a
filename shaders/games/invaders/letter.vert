// A letter that faces the camera: its word's place and size, its colour and opacity, and its glyph
// and distance along the word.
attribute vec4 place;
attribute vec4 ink;
attribute vec4 glyph;
varying vec2 vUv;
varying vec4 vInk;

void main() {
  vec4 seen = viewMatrix * vec4(place.xyz, 1.0);
  seen.xy += (position.xy * 0.5 + vec2(glyph.y, 0.0)) * place.w;
  vUv = (vec2(mod(glyph.x, COLUMNS), floor(glyph.x / COLUMNS)) + position.xy * 0.5 + 0.5) / vec2(COLUMNS, ROWS);
  vInk = ink;
  gl_Position = projectionMatrix * seen;
  gl_Position.z = mix(-gl_Position.w, gl_Position.z, DEPTH_SHARE);
}
