// Draws a lamp's pool of light straight into the light map.
uniform float lampLevels[LAMP_COUNT];
uniform vec4 lightArea;
attribute vec3 centre;
attribute vec3 tint;
// The radius, and the lamp.
attribute vec2 source;
varying vec2 vOffset;
varying vec3 vTint;

void main() {
  vOffset = position.xy;
  vTint = tint * lampLevels[int(source.y)];
  vec2 share = (centre.xy + position.xy * source.x - lightArea.xy) / lightArea.zw;
  gl_Position = vec4(share * 2.0 - 1.0, 0.0, 1.0);
}
