// Bands of cloud that slide past each other, and wind round one great storm.
uniform float time;
varying vec3 vPosition;
varying vec4 vHaze;

const vec2 STORM = vec2(-14.0, -120.0);

void main() {
  float range = cameraPosition.z - vPosition.z;
  float size = range > 260.0 ? 5.0 : range > 130.0 ? 2.0 : 1.0;
  vec2 place = floor(vPosition.xz / size) * size;
  vec2 offset = place - STORM;
  float pull = 1.0 / (1.0 + dot(offset, offset) / 1800.0);
  float twist = 5.0 * pull * pull;
  place = STORM + offset * cos(twist) + vec2(-offset.y, offset.x) * sin(twist);
  vec2 drifted = vec2(place.x * 0.06 - time * 0.04, place.y * 0.07);
  float billow = valueNoise(drifted);
// The side of a billow that faces the sun catches its light.
  float sunlit = billow - 0.45;
#ifndef IS_SIMPLE
  vec2 curls = drifted * vec2(2.2, 1.7) + time * 0.03;
  float curl = valueNoise(curls);
  sunlit = (curl - valueNoise(curls - vec2(0.25, 0.3))) * 2.0;
  billow = 0.68 * billow + 0.32 * curl;
#endif
  float band = floor((0.5 + 0.3 * sin(place.y * 0.1 + 3.0 * billow) + 0.5 * (billow - 0.5)) * 7.0) / 7.0;
  vec3 colour = mix(vec3(0.012, 0.007, 0.028), vec3(0.15, 0.062, 0.05), band * band + 0.1);
  colour += (vHaze.rgb + vec3(0.05, 0.016, 0.012)) * band * floor(max(sunlit, 0.0) * 6.0 + 0.5) * 0.6;
  gl_FragColor = vec4(mix(colour * (1.0 - 0.7 * pull * pull * pull), vHaze.rgb, vHaze.a), 1.0);
}
