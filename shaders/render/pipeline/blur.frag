uniform sampler2D source;
uniform vec2 texel;
uniform float gain;
varying vec2 vUv;

// Four filtered taps this far out spread light as widely as a tent of 3 × 3 texels.
const float REACH = 0.58;

vec3 tap(float x, float y) {
  return texture2D(source, vUv + texel * REACH * vec2(x, y)).rgb;
}

void main() {
  vec3 sum = tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0);
  gl_FragColor = vec4(sum / 4.0 * gain, 1.0);
}
