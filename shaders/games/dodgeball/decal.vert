// Its centre, and half its length and width.
attribute vec4 place;
// Its heading, its shape, and two values that the shape reads in its own way.
attribute vec4 form;
// Its colour and opacity.
attribute vec4 ink;
varying vec2 vOffset;
varying vec2 vMetres;
varying vec2 vGround;
varying float vShape;
varying vec2 vDetail;
varying vec4 vInk;

void main() {
  vOffset = position.xy;
  vMetres = position.xy * place.zw;
  vShape = form.y;
  vDetail = form.zw;
  vInk = ink;
  vGround = place.xy + turn(form.x) * vMetres;
  gl_Position = projectionMatrix * viewMatrix * vec4(vGround, 0.02, 1.0);
}
