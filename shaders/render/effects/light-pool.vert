// Draws a lamp's pool of light straight into the light map.
uniform vec4 lightArea;
attribute vec3 centre;
attribute vec3 tint;
// The radius, and the lamp.
attribute vec2 source;
varying vec2 vOffset;
varying vec3 vTint;

void main() {
  vOffset = position.xy;
  float level = lampLevel(source.y);
  vTint = tint * level;
  // An unlit pool covers no pixels.
  vec2 share = (centre.xy + position.xy * source.x * sign(level) - lightArea.xy) / lightArea.zw;
  gl_Position = vec4(share * 2.0 - 1.0, 0.0, 1.0);
}
