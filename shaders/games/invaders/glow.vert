// Its middle, and how far it is turned.
attribute vec4 place;
// Half its width and height, its shape, and a number that varies it.
attribute vec4 form;
// Its colour, and how much it dims what is behind it.
attribute vec4 ink;
varying vec2 vOffset;
varying vec4 vForm;
varying vec4 vInk;

void main() {
  vOffset = position.xy;
  vForm = form;
  vInk = ink;
  vec3 corner = place.xyz + vec3(turn(place.w) * (position.xy * form.xy), 0.0);
  gl_Position = projectionMatrix * viewMatrix * vec4(corner, 1.0);
}
