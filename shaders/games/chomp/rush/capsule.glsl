varying vec2 vPlace;
varying vec3 vOffset;
varying vec4 vForm;
varying vec4 vInk;
varying vec4 vFill;

float fromLine() {
  return length(vec2(max(abs(vOffset.x) - vOffset.z, 0.0), vOffset.y));
}
