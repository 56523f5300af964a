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
  vec2 off = (place - vec2(0.0, 340.0)) / vec2(360.0, place.y < 340.0 ? 320.0 : 680.0);
  float spread = 1.0 + 0.7 * dot(off, off);
  return keyColour * 2.3 / (spread * spread);
}

vec3 bulbLight(vec4 baked) {
  return bulbColour * 22.0 * baked.b * baked.b;
}

vec3 lightOnFloor(vec2 place, vec4 baked, vec3 lamps) {
  float sky = baked.r * baked.r;
  vec3 near = bulbLight(baked) * (0.35 + 0.7 * baked.g) + lamps * 0.7;
  return keyLight(place) * (0.06 + 0.94 * baked.g) * (0.25 + 0.75 * sky) + (roomColour + near) * sky;
}

// The playfield as a mirror above it sees it.
vec3 floorSeen(vec3 from, vec3 ray, float blur) {
  vec2 place = from.xy + ray.xy * max(from.z, 1.0) / max(-ray.z, 0.04);
  vec2 uv = groundUv(place);
  vec3 lamps = lampLight(place);
  return (textureLod(art, uv, blur).rgb + 0.025) * lightOnFloor(place, textureLod(floorLight, uv, 0.0), lamps) + lamps * 0.12;
}

float panel(vec2 offset, vec2 size, float blur) {
  return strip(offset.x, size.x, blur) * strip(offset.y, size.y, blur);
}

// A dark ceiling with a few lamps in it.
vec3 ceilingSeen(vec3 ray, float roughness) {
  float blur = 0.02 + roughness * 0.7;
  vec2 up = ray.xy / max(ray.z, 0.05);
  vec3 light = mix(vec3(0.04, 0.038, 0.045), vec3(0.16, 0.18, 0.23), clamp(ray.z, 0.0, 1.0));
  light += vec3(7.0, 6.7, 6.3) * panel(up - KEY_LEAN, vec2(0.24, 0.3), blur);
  light += vec3(1.7, 1.45, 1.15) * panel(up - vec2(-0.1, -1.3), vec2(1.1, 0.4), blur * 1.6);
  // Two tubes along the room put a long highlight on every wire that runs up the table.
  return light + 2.1 * strip(abs(ray.x) - 0.5, 0.13, blur) * smoothstep(0.1, 0.4, ray.z);
}

// What level things mirror toward the player: a tube beyond the table, and the display.
vec3 aheadSeen(vec3 from, vec3 ray, float roughness) {
  vec2 onBack = from.xz + ray.xz * (lightArea.w - from.y) / max(ray.y, 0.01);
  vec2 up = ray.xy / max(ray.z, 0.05);
  float tube = strip(up.y - 1.33 + 0.35 * up.x, 0.09, 0.05 + roughness * 0.6) * smoothstep(0.1, 0.5, abs(up.x));
  return vec3(1.2, 0.4, 0.1) * panel(onBack - vec2(0.0, 170.0), vec2(180.0, 45.0), 25.0 + roughness * 320.0) + vec3(1.9, 2.0, 2.3) * tube;
}

float clearCoat(vec3 normal, vec3 toEye) {
  return 0.04 + 0.7 * fresnel(normal, toEye);
}
