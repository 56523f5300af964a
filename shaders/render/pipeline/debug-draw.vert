// A stroke that is as wide on screen wherever it lies. With both ends in one place, it is a dot.
// Each is a place, then the half width in CSS pixels, and the radius of the hole in a dot.
attribute vec4 start;
attribute vec4 end;
attribute vec4 ink;
uniform vec2 window;
varying vec4 vInk;
varying vec2 vOffset;
varying vec2 vEdges;

vec2 onScreen(vec3 place) {
  vec4 clip = projectionMatrix * modelViewMatrix * vec4(place, 1.0);
  return clip.xy / clip.w * window / 2.0;
}

void main() {
  vec2 from = onScreen(start.xyz);
  vec2 to = onScreen(end.xyz);
  bool isDot = start.xyz == end.xyz;
  vec2 along = isDot ? vec2(1.0, 0.0) : normalize(to - from + 1e-6);
  vOffset = vec2(isDot ? position.x : 0.0, position.y) * (start.w + CASING);
  vEdges = vec2(start.w, end.w);
  vInk = ink;
  vec2 corner = position.x < 0.0 ? from : to;
  corner += along * vOffset.x + vec2(-along.y, along.x) * vOffset.y;
  gl_Position = vec4(corner / window * 2.0, 0.0, 1.0);
}
