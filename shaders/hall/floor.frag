// Polished chequers where the cabinets stand, carpet beyond, and a ring round the chosen one.
uniform sampler2D carpet;
uniform vec2 ringPlace;
uniform vec3 ringColour;
uniform sampler2D reflection;
uniform mat4 reflectionMatrix;
uniform float reflectionStrength;
varying vec3 vPosition;

const float TILE = 0.42;
const float RING_RADIUS = 0.78;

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
  vec3 lamps = lampLight(place);
  vec2 grid = vec2(place.x + place.y, place.x - place.y) * 0.707 / TILE;
  vec2 waves = sin(grid * 3.14159);
  float chequer = waves.x * waves.y;
  float isPale = smoothstep(-1.0, 1.0, chequer / perPixel(chequer));
  float fromRing = distance(place, ringPlace) - RING_RADIUS;
  vec3 spotlight = (ringColour * 0.5 + 0.55) * (1.0 - smoothstep(-0.2, 0.0, fromRing));
  vec3 colour = mix(0.015, 0.2, isPale) * (vec3(0.04, 0.03, 0.1) + lamps * 0.55 + spotlight);
#ifndef IS_SIMPLE
  if (reflectionStrength > 0.0) colour += mirrored(valueNoise(place * vec2(9.0, 22.0)) - 0.5) * 0.5;
#endif

  float fromRim = length((place - vec2(0.0, -3.2)) / vec2(PLATFORM_HALF_WIDTH, 3.9)) - 1.0;
  vec3 pile = texture2D(carpet, place / 2.4).rgb * (0.3 + lamps * 0.5);
  colour = mix(colour, pile, smoothstep(0.0, 0.004, fromRim)) + vec3(0.1, 0.07, 0.5) * gaussian(fromRim, 0.004);
  float pixel = perPixel(fromRing);
  colour += ringColour * (gaussian(fromRing, 0.008 + pixel * 0.6) * 2.6 + gaussian(fromRing, 0.09) * 0.14);
  gl_FragColor = vec4(mix(colour, FOG, fogAt(vPosition)), 1.0);
}
