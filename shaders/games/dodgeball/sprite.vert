// Its centre and half its width.
attribute vec4 place;
// Its shape, its turn, and metres across and up the picture from its centre.
attribute vec4 form;
// Its colour and opacity.
attribute vec4 ink;
varying vec2 vOffset;
varying float vShape;
varying vec4 vInk;

void main() {
  vOffset = position.xy;
  vShape = form.x;
  vInk = ink;
  vec4 seen = viewMatrix * vec4(place.xyz, 1.0);
  seen.xy += turn(form.y) * position.xy * place.w + form.zw;
  gl_Position = projectionMatrix * seen;
}
