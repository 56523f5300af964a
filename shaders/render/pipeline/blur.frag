uniform sampler2D source;
uniform vec2 texel;
uniform float gain;
varying vec2 vUv;

vec3 tap(float x, float y) {
  return texture2D(source, vUv + texel * vec2(x, y)).rgb;
}

void main() {
  vec3 sides = tap(-1.0, 0.0) + tap(1.0, 0.0) + tap(0.0, -1.0) + tap(0.0, 1.0);
  vec3 corners = tap(-0.5, -0.5) + tap(0.5, -0.5) + tap(-0.5, 0.5) + tap(0.5, 0.5);
  gl_FragColor = vec4((sides + 2.0 * corners) / 12.0 * gain, 1.0);
}
