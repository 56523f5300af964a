// A rectangle of the floor around a line, which may have no length.
// Its middle, and its arm to each side.
attribute vec4 place;
// Its radius comes first. Each fragment shader has its own use for the rest, and for the others.
attribute vec4 form;
attribute vec4 ink;
attribute vec4 fill;
varying vec2 vPlace;
// From its middle along and across, and half of its length.
varying vec3 vOffset;
varying vec4 vForm;
varying vec4 vInk;
varying vec4 vFill;

void main() {
  float arm = length(place.zw);
  vec2 along = arm > 0.0 ? place.zw / arm : vec2(1.0 - turned, -turned) / length(vec2(1.0 - turned, turned));
  vOffset = vec3(position.xy * (vec2(arm, 0.0) + form.x + MARGIN), arm);
  vPlace = place.xy + along * vOffset.x + vec2(-along.y, along.x) * vOffset.y;
  vForm = form;
  vInk = ink;
  vFill = fill;
#ifdef IS_MAP
  gl_Position = vec4(vPlace / HALF_BOARD, 0.0, 1.0);
#else
  gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 0.02, 1.0);
#endif
}
