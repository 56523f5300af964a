// The hall's air and power, and the spotlight on the chosen cabinet.
// How far down the room the lights are on.
uniform float poweredTo;
uniform vec2 spotPlace;

const vec3 FOG = vec3(0.04, 0.028, 0.075);
const vec3 WARM = vec3(1.0, 0.66, 0.4);

float powerAt(vec3 place) {
  return place.x < DOOR_X ? 1.0 : mix(1.0, 0.22, smoothstep(-1.5, 1.5, place.x - poweredTo));
}

float spotlightAt(vec3 place) {
  return 1.0 - smoothstep(0.55, 1.15, distance(place.xy, spotPlace));
}

// How much a lamp lights the air along a line of sight.
float glowRound(vec3 lamp, vec3 ray, float span) {
  vec3 toLamp = lamp - cameraPosition;
  float nearest = dot(toLamp, ray);
  float miss = dot(toLamp, toLamp) - nearest * nearest + 0.9;
  vec2 ends = vec2(span - nearest, nearest);
  ends *= inversesqrt(miss + ends * ends);
  return (ends.x + ends.y) / miss * powerAt(lamp);
}

vec3 hazed(vec3 colour, vec3 place) {
  vec3 ray = place - cameraPosition;
  float span = length(ray);
  ray /= span;
  vec3 glow = vec3(0.036, 0.003, 0.02) * glowRound(vec3(1.1, 0.6, 3.2), ray, span);
  glow += vec3(0.15, 0.065, 0.04) * glowRound(vec3(FAR_X - 1.0, -1.0, 2.9), ray, span);
  glow += vec3(0.03, 0.004, 0.03) * glowRound(vec3(DOOR_X - 0.4, -3.3, 2.8), ray, span);
  return mix(FOG, colour, exp(-span * span * 0.003)) * powerAt(place) + glow;
}
