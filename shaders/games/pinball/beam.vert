// A strip that stands up in the picture from a place on the playfield, whichever way the camera looks.
uniform float lampLevels[LAMP_COUNT];
// The place, and the beam's height.
attribute vec3 foot;
attribute float lamp;
// In millimetres, from the foot.
varying vec2 vOffset;
varying float vHeight;

const float HALF_WIDTH = 30.0;
const float MARGIN = 15.0;

void main() {
  float level = lampLevels[int(lamp)];
  vHeight = foot.z;
  vOffset = vec2(position.x * HALF_WIDTH, mix(-MARGIN, foot.z + MARGIN, uv.y));
  vec4 seen = viewMatrix * vec4(foot.xy, 0.0, 1.0);
  seen.xy += vOffset * level * step(0.05, level);
  gl_Position = projectionMatrix * seen;
}
