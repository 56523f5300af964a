// A strip that stands up in the picture from a place on the playfield, whichever way the camera looks.
// The place, the pointer's height, and how far it has risen.
attribute vec4 foot;
// In millimetres, from the foot.
varying vec2 vOffset;
varying float vHeight;

const float HALF_WIDTH = 30.0;
const float MARGIN = 15.0;
const float SCALE = 0.62;

void main() {
  float level = foot.w;
  vHeight = foot.z / SCALE;
  vOffset = vec2(position.x * HALF_WIDTH, mix(-MARGIN, vHeight + MARGIN, uv.y));
  vec4 seen = viewMatrix * vec4(foot.xy, 0.0, 1.0);
  seen.xy += vOffset * SCALE * level * step(0.05, level);
  gl_Position = projectionMatrix * seen;
}
