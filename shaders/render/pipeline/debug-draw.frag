varying vec4 vInk;
varying vec2 vOffset;
varying vec2 vEdges;

// A dark casing keeps a stroke readable over the brightest scene.
const float CASING_DARKNESS = 0.85;

void main() {
  float fromCentre = length(vOffset);
  float outside = fromCentre - vEdges.x;
  if (vEdges.y > 0.0) outside = max(outside, vEdges.y - fromCentre);
  float core = 1.0 - smoothstep(-0.6, 0.6, outside);
  float casing = CASING_DARKNESS * (1.0 - smoothstep(0.5, CASING, outside));
  gl_FragColor = vec4(vInk.rgb * core, max(core, casing)) * vInk.a;
}
