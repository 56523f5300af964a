// The light of a screen on whatever is before it, in the colours that it is showing now.
uniform sampler2D picture;
uniform vec4 state;
varying vec2 vUv;

void main() {
  // The smallest copies of the picture are its average, a side at a time.
  vec3 average = textureLod(picture, vec2(vUv.x, 0.5), 7.5).rgb;
  float nearness = max(1.0 - length(vUv * 2.0 - 1.0), 0.0);
  gl_FragColor = vec4(min(average, 0.25) * nearness * nearness * state.x, 1.0);
}
