// A dot-matrix display: one round lamp for each pixel of a small picture, inside a dark margin.
uniform sampler2D picture;
uniform vec2 dots;
uniform vec3 lit;
varying vec2 vUv;

const float UNLIT = 0.008;
const vec3 FRAME = vec3(0.012);

void main() {
  vec2 cell = vec2(vUv.x, 1.0 - vUv.y) * (dots + 2.0 * MARGIN) - MARGIN;
  // Flat within a dot, and blended over one pixel at its edge, so that strokes keep their weight.
  vec2 edge = floor(cell + 0.5);
  vec2 blended = edge + clamp((cell - edge) / perPixel(cell), -0.5, 0.5);
  float level = textureLod(picture, blended / dots, 0.0).r;
  float lamp = 1.0 - smoothstep(0.3, 0.5, length(fract(cell) - 0.5));
  // Dots smaller than a few pixels would shimmer, so they merge into their average.
  lamp = mix(lamp, 0.5, smoothstep(0.25, 0.6, length(perPixel(cell))));
  vec2 beyond = abs(cell - dots / 2.0) - dots / 2.0;
  float outside = max(beyond.x, beyond.y);
  vec3 colour = lit * mix(UNLIT, 1.0, level * level) * lamp * step(outside, 0.0);
  gl_FragColor = vec4(colour + FRAME * smoothstep(MARGIN - 0.9, MARGIN - 0.3, outside), 1.0);
}
