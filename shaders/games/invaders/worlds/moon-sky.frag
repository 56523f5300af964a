// Where the Earth is on the sky's map.
uniform vec2 earthPlace;

const float EARTH_RADIUS = 0.075;
const float EARTH_SQUARES = 34.0;

// `place` is on its disc, whose radius is 1.
vec3 earth(vec2 place) {
  vec3 normal = vec3(place, sqrt(max(1.0 - dot(place, place), 0.0)));
  vec2 map = place / (1.0 + normal.z) * 6.0;
  float land = valueNoise(map + 3.0) * 0.7 + valueNoise(map * 3.1) * 0.3;
  float cloud = valueNoise(map * vec2(1.3, 3.4) + vec2(time * 0.01, 9.0) + land * 2.5);
  vec3 colour = land > 0.68 ? vec3(0.15, 0.16, 0.07) : land > 0.53 ? vec3(0.04, 0.19, 0.07) : vec3(0.008, 0.07, 0.3) * (0.5 + land * 1.4);
  colour = mix(colour, vec3(0.5, 0.56, 0.64), floor(smoothstep(0.48, 0.8, cloud) * 2.5) / 2.0);
  float rim = 1.0 - normal.z;
  colour += vec3(0.05, 0.25, 0.7) * rim * rim * rim;
  float day = smoothstep(-0.15, 0.6, dot(normal, vec3(0.72, 0.56, 0.41)));
  vec3 cities = vec3(0.12, 0.06, 0.015) * step(0.53, land) * step(0.86, hash21(place * 9.0));
  // It is dim, because aliens pass before it.
  return mix(colour * 0.045 + cities, colour * 0.4, day);
}

void main() {
  vec3 ray = normalize(vPosition - cameraPosition);
  vec2 place = skyMap(ray);
  vec2 onEarth = (place - earthPlace) / EARTH_RADIUS;
  vec2 square = squared(onEarth, EARTH_SQUARES);
  float reach = dot(square, square);
  // The Milky Way, where the stars are closer together.
  float across = place.y + 0.6 * place.x + 0.02;
  float band = max(1.0 - across * across * 130.0, 0.0);
  vec3 colour = air(ray) + stars(place, 0.003 + 0.01 * band) * 0.26;
#ifdef IS_SIMPLE
  colour += vec3(0.005, 0.003, 0.012) * band * band;
#else
  vec2 patches = squared(place, 260.0);
  float dust = valueNoise(patches * 22.0) * 0.65 + valueNoise(patches * 70.0) * 0.35;
  colour += vec3(0.05, 0.022, 0.08) * band * band * dust * dust;
#endif
  colour += vec3(0.03, 0.14, 0.42) / (1.0 + 22.0 * max(reach - 1.0, 0.0)) * clamp(0.5 + 0.4 * (square.y + square.x), 0.0, 1.0);
  colour += vec3(0.005, 0.022, 0.07) / (1.0 + 0.5 * dot(onEarth, onEarth));
  if (reach < 1.0) colour = earth(square);
  gl_FragColor = vec4(colour, 1.0);
}
