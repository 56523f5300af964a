#ifndef ARENA_GLSL
#define ARENA_GLSL
// The board's shapes and colours, which everything in the scene shares. z is up.
uniform float time;
// 1 while the hero has power.
uniform float power;
// 1 while the camera looks from the left edge, and 0 from the near one.
uniform float turned;
// The colours of the sides and of the ends.
uniform vec3 portals[2];

const vec2 HALF_BOARD = vec2(HALF_WIDTH, HALF_HEIGHT);
const vec3 POWER_GOLD = vec3(1.0, 0.46, 0.04);

// Antialiased: 1 where `offset` is within `width` of 0.
float within(float offset, float width, float pixel) {
  return 1.0 - smoothstep(width - pixel, width + pixel, abs(offset));
}

// Keeps a colour's hue, and squeezes its luminance into a range. A line of ghosts that runs past is a
// moving pattern, which would count as flashing if its light and dark were far apart.
vec3 evenedOut(vec3 colour, float least, float most) {
  float luminance = max(dot(colour, vec3(0.2126, 0.7152, 0.0722)), 1e-4);
  return colour * mix(least, most, 1.0 - exp(-luminance / most)) / luminance;
}

// The shortest way round the board.
vec2 wrapped(vec2 offset) {
  return offset - 2.0 * HALF_BOARD * round(offset / (2.0 * HALF_BOARD));
}

// How far a place is inside the nearest edge.
float inset(vec2 place) {
  vec2 room = HALF_BOARD - abs(place);
  return min(room.x, room.y);
}

// Opposite edges share a colour.
vec3 portalColour(vec2 place) {
  vec2 room = HALF_BOARD - abs(place);
  float isEnd = smoothstep(-0.5, 0.5, room.x - room.y);
  return mix(mix(portals[0], portals[1], isEnd), POWER_GOLD, power);
}

// The offset from the centre of a honeycomb's nearest cell. Cells are 1 wide.
vec2 inHoneycomb(vec2 place) {
  const vec2 PITCH = vec2(1.0, 1.7320508);
  vec2 first = mod(place, PITCH) - PITCH / 2.0;
  vec2 second = mod(place + PITCH / 2.0, PITCH) - PITCH / 2.0;
  return dot(first, first) < dot(second, second) ? first : second;
}

float fromCellWall(vec2 inCell) {
  return 0.5 - max(abs(inCell.x), dot(abs(inCell), vec2(0.5, 0.8660254)));
}

// Under power the floor stays cool and darkens, so that the golden hero stands out.
vec3 houseLight() {
  return mix(vec3(0.016, 0.036, 0.115), vec3(0.008, 0.012, 0.055), power);
}

vec3 abyssHue(vec2 place) {
  float side = smoothstep(-22.0, 22.0, place.x);
  vec3 hue = mix(vec3(0.01, 0.28, 1.0), vec3(0.4, 0.04, 0.9), side);
  return mix(hue, vec3(0.5, 0.2, 0.03), power);
}

vec3 haze(vec2 place) {
  return abyssHue(place) * (0.025 + 0.07 * valueNoise(place * 0.06 + time * 0.03));
}
#endif
