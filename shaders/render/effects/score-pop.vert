uniform float time;
attribute vec3 origin;
attribute vec3 tint;
// Birth, lifetime and size.
attribute vec3 life;
// Which glyph, and its place in the number counted from the middle.
attribute vec2 glyph;
varying vec2 vUv;
varying vec4 vTint;

const float ADVANCE = 1.3;
// So that a score still reads over a part of its own colour.
const float PALENESS = 0.25;

void main() {
  float share = (time - life.x) / max(life.y, 1e-3);
  float isAlive = step(0.0, share) * step(share, 1.0);
  float swell = 1.0 + 0.5 * (1.0 - smoothstep(0.0, 0.18, share));
  float rise = 2.2 + 2.6 * sqrt(max(share, 0.0));
  vec2 offset = (position.xy + vec2(glyph.y * ADVANCE, 0.0)) * swell + vec2(0.0, rise);
  vec4 seen = viewMatrix * vec4(origin, 1.0);
  // Sized by depth, so that a far score reads as well as a near one.
  seen.xy += offset * life.z * -seen.z * isAlive;

  vUv = vec2((glyph.x + uv.x) / float(GLYPH_COUNT), uv.y);
  vTint = vec4(tint + PALENESS, 1.0 - smoothstep(0.65, 1.0, share));
  gl_Position = projectionMatrix * seen;
}
