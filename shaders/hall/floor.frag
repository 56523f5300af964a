// Waxed chequers that draw each light out into a streak, and a ring round the chosen cabinet.
uniform vec3 ringColour;
uniform sampler2D reflection;
uniform mat4 reflectionMatrix;
uniform float reflectionStrength;
varying vec3 vPosition;

const float TILE = 0.42;
const float RING_RADIUS = 0.88;

vec3 mirrored(float ripple) {
  vec4 seen = reflectionMatrix * vec4(vPosition, 1.0);
  vec2 spot = seen.xy / seen.w * 0.5 + 0.5 + vec2(ripple * 0.004, 0.0);
  vec3 image = vec3(0.0);
  for (float tap = -3.0; tap <= 3.0; tap++) {
    image += min(texture2D(reflection, spot + vec2(0.0, tap * 0.005)).rgb, 3.0) / 7.0;
  }
  return image;
}

void main() {
  vec2 place = vPosition.xy;
  vec2 waves = sin(place * 3.14159 / TILE);
  float chequer = waves.x * waves.y;
  float isPale = smoothstep(-1.0, 1.0, chequer / perPixel(chequer));
  float fromRing = distance(place, spotPlace) - RING_RADIUS;
  // The cabinet shades the middle of its own spotlight.
  vec3 spotlight = WARM * 1.5 * gaussian(fromRing + 0.05, 0.38);
  vec3 colour = mix(0.018, 0.17, isPale) * (vec3(0.14, 0.12, 0.2) + lampLight(place) * 0.5 + spotlight);
#ifndef IS_SIMPLE
  float wear = valueNoise(place * 5.0);
  colour *= 0.7 + 0.3 * wear + 0.3 * hash21(floor(place / TILE));
  if (reflectionStrength > 0.0) colour += mirrored(valueNoise(place * 14.0) - 0.5) * (0.25 + 0.2 * wear);
#endif
  colour += ringColour * (gaussian(fromRing, 0.008 + perPixel(fromRing) * 0.6) * 2.2 + gaussian(fromRing, 0.09) * 0.12);
  gl_FragColor = vec4(hazed(colour, vPosition), 1.0);
}
