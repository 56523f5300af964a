// One rectangle of the score display, on the backglass or fixed to the window.
// Each is a centre and half a size: in the display, and on the sheet of signs.
attribute vec4 box;
attribute vec4 picture;
// Its light, and 1 for a drum.
attribute vec4 look;
uniform float glassY;
// The inset's centre and half its size in clip space, and that half size in the display's units.
uniform vec4 place;
uniform vec2 halfSize;
varying vec2 vCorner;
varying vec4 vPicture;
varying vec2 vLook;

void main() {
  vCorner = position.xy;
  vPicture = picture;
  vLook = look.xy;
  vec2 at = box.xy + position.xy * box.zw;
#ifdef IS_INSET
  gl_Position = vec4(place.xy + at / halfSize * place.zw, 0.0, 1.0);
#else
  gl_Position = projectionMatrix * viewMatrix * vec4(at.x, glassY, at.y, 1.0);
#endif
}
