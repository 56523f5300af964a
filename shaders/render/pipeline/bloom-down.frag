uniform sampler2D source;
uniform vec2 texel;
uniform float threshold;
varying vec2 vUv;

// Keeps one very bright pixel from flickering as a large blob.
const float BRIGHTEST = 8.0;

vec3 tap(float x, float y) {
  return clamp(texture2D(source, vUv + texel * vec2(x, y)).rgb, 0.0, BRIGHTEST);
}

void main() {
  vec3 colour = (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0)) / 4.0;
  if (threshold > 0.0) {
    // The brightest channel, because a luminance threshold leaves magenta and violet dark.
    float brightest = max(colour.r, max(colour.g, colour.b));
    colour *= smoothstep(threshold * 0.5, threshold * 1.5, brightest);
  }
  gl_FragColor = vec4(colour, 1.0);
}
