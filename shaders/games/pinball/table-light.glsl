#ifndef TABLE_LIGHT_GLSL
#define TABLE_LIGHT_GLSL
// The light on the table: one lamp overhead, the room, and bulbs under the plastics.
uniform sampler2D art;
// Baked. Each has the shares of the room's and the lamp's light that reach it. The playfield's then has
// the bulbs' light, and the deck's has their hot spots.
uniform sampler2D floorLight;
uniform sampler2D deckLight;
uniform vec3 keyColour;
uniform vec3 roomColour;
uniform vec3 bulbColour;

const vec3 TO_KEY = normalize(vec3(KEY_LEAN, 1.0));

// The lamp is aimed at the middle of the table, and leaves its corners and its apron dim.
vec3 keyLight(vec2 place) {
  vec2 off = (place - vec2(0.0, 340.0)) / vec2(430.0, place.y < 340.0 ? 340.0 : 860.0);
  float spread = 1.0 + 0.7 * dot(off, off);
  return keyColour * 2.25 / (spread * spread);
}

vec3 bulbLight(vec4 baked) {
  return bulbColour * 22.0 * baked.b * baked.b;
}

vec3 lightOnFloor(vec2 place, vec4 baked, vec3 lamps) {
  float sky = baked.r * baked.r;
  vec3 near = bulbLight(baked) * (0.25 + 0.8 * baked.g) + lamps * 0.7;
  return keyLight(place) * (0.03 + 0.97 * baked.g) * (0.25 + 0.75 * sky) + (roomColour + near) * sky;
}
#endif
