// The sea's colour and light, and the walls' alarm. Everything in the scene shares them. y is up.
uniform float time;
// A tile with a net of caustics in red, slow swells in green and a fine mottle in blue.
uniform sampler2D ripples;
// For the right, top, left and bottom walls: where along it the blob is nearest, and how near.
uniform vec2 threats[4];
// Water and its light are written in the blues and greens of a sunlit reef. This turns them into those of the stage.
uniform mat3 waterLight;

const vec3 TO_SUN = vec3(-0.27, 0.9, 0.34);
const vec3 SUNLIGHT = vec3(0.45, 1.0, 0.95);
const vec3 TUBE = vec3(0.03, 0.8, 1.0);
const vec3 ALARM_RED = vec3(1.0, 0.012, 0.02);

vec3 seaColour(vec3 ray) {
  vec2 fromSun = vec2((ray.x + 0.1) * 0.5, min(ray.y - 0.39, 0.0));
  float span = dot(fromSun, fromSun);
  vec3 colour = vec3(0.001, 0.008, 0.035) + vec3(0.0, 0.06, 0.18) * exp(-span * 3.4);
  return waterLight * (colour + vec3(0.008, 0.24, 0.28) * exp(-span * 15.0));
}

// Two nets that slide over each other flare where they cross, as sunlight under waves does.
float caustics(vec2 place) {
  vec2 bend = vec2(sin(place.y * 0.9 + time * 0.8), sin(place.x * 0.8 - time * 0.7)) * 0.011;
  float first = texture2D(ripples, place * 0.052 + bend + time * vec2(0.008, 0.003)).r;
  float second = texture2D(ripples, place.yx * 0.071 - bend - time * vec2(0.004, 0.009)).r;
  return first * first * 0.6 + first * second * 1.7;
}

// `across` is constant along a shaft.
float shafts(float across) {
  float broad = texture2D(ripples, vec2(across, time * 0.012)).g;
  float fine = texture2D(ripples, vec2(across * 1.3, 0.5 - time * 0.006)).b;
  return smoothstep(0.35, 0.95, broad) * (0.25 + fine * fine) + 0.2 * smoothstep(0.55, 0.9, fine);
}

// Far things fade to the sea's colour behind them, so that they melt into it.
vec3 fogged(vec3 colour, vec3 place) {
  float depth = max(1.0 - place.z, 0.0) + max(abs(place.x) - 22.0, 0.0) * 0.8;
  return mix(seaColour(normalize(place - cameraPosition)), colour, exp(-depth * 0.04));
}

float wallAlarm(vec2 threat, float along, float outward, float reach) {
  return threat.y * gaussian(along - threat.x, 4.2) * exp(-abs(HALF_SIDE - outward) / reach);
}

float alarm(vec2 place, float reach) {
  return wallAlarm(threats[0], place.y, place.x, reach) +
    wallAlarm(threats[1], place.x, place.y, reach) +
    wallAlarm(threats[2], place.y, -place.x, reach) +
    wallAlarm(threats[3], place.x, -place.y, reach);
}
