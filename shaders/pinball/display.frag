// A dot-matrix display: one round lamp for each pixel of a small picture, inside a dark margin.
uniform sampler2D picture;
uniform vec2 dots;
varying vec2 vUv;

const vec3 UNLIT = vec3(0.03, 0.006, 0.001);
const vec3 LIT = vec3(3.6, 0.85, 0.06);

void main() {
  vec2 cell = vec2(vUv.x, 1.0 - vUv.y) * (dots + 2.0 * MARGIN) - MARGIN;
  float level = textureLod(picture, (floor(cell) + 0.5) / dots, 0.0).r;
  float lamp = 1.0 - smoothstep(0.3, 0.5, length(fract(cell) - 0.5));
  // Dots smaller than a few pixels would shimmer, so they merge into their average.
  lamp = mix(lamp, 0.5, smoothstep(0.25, 0.6, length(fwidth(cell))));
  vec2 inside = step(0.0, cell) * step(cell, dots);
  gl_FragColor = vec4(mix(UNLIT, LIT, level * level) * lamp * inside.x * inside.y, 1.0);
}
