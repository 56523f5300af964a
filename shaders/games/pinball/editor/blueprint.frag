// Squared paper over the playfield, which the paint replaces from the drain upward.
uniform float painted;
varying vec3 vPosition;

void main() {
  vec2 here = vPosition.xy;
  if (here.y < painted) discard;
  vec2 toLine = abs(fract(here / 40.0 + 0.5) - 0.5) * 40.0;
  float line = 1.0 - smoothstep(0.3, 1.8, min(toLine.x, toLine.y));
  float edge = 1.0 - smoothstep(0.0, 14.0, here.y - painted);
  gl_FragColor = vec4(vec3(0.012, 0.06, 0.24) + (0.09 * line + edge) * vec3(0.3, 0.8, 1.3), 1.0);
}
