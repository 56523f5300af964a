// The caster's first end, its height and its angle.
attribute vec4 place;
// The radii of its two ends, its length, and how much it dims the playfield around it.
attribute vec4 shape;
// From the first end, with x along the caster.
varying vec2 vOffset;
varying vec2 vToLamp;
varying vec4 vShape;
varying float vHeight;

void main() {
  vec2 along = vec2(cos(place.w), sin(place.w));
  mat2 turned = mat2(along, -along.y, along.x);
  float margin = shape.x + max(mix(22.0, DIMMED, sign(shape.w)), 8.0 + place.z);
  vOffset = position.xy * (margin + vec2(shape.z / 2.0, 0.0)) + vec2(shape.z / 2.0, 0.0);
  vToLamp = KEY_LEAN * turned;
  vShape = shape;
  vHeight = place.z;
  gl_Position = projectionMatrix * viewMatrix * vec4(place.xy + turned * vOffset * step(0.1, place.z), 0.6, 1.0);
}
