attribute vec3 centre;
attribute vec3 tint;
// The radius, and the lamp.
attribute vec2 source;
varying vec2 vOffset;
varying vec3 vTint;

void main() {
  float level = lampLevel(source.y);
  vOffset = position.xy;
  vTint = tint * level;
  vec4 seen = modelViewMatrix * vec4(centre, 1.0);
  seen.xy += position.xy * source.x * min(1.0, level * 2.0);
  gl_Position = projectionMatrix * seen;
}
