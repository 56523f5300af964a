// Light in the plane of play: the walls' tubes and alarm, glare on the glass, and its last cracks.
// How near the blob's longest arm is to the circle that touches the walls, from 0 to 1.
uniform float overhang;
// Seconds since a round was cleared.
uniform float flourish;
// Where the blob struck, and how far the cracks have run.
uniform vec3 crack;
varying vec3 vPosition;

const vec3 TUBE = vec3(0.03, 0.8, 1.0);
const vec3 HOT_MESH = vec3(1.5, 0.42, 0.3);
const vec2 HONEYCOMB = vec2(1.0, 1.732);

float honeycomb(vec2 place) {
  vec2 first = mod(place, HONEYCOMB) - HONEYCOMB / 2.0;
  vec2 second = mod(place + HONEYCOMB / 2.0, HONEYCOMB) - HONEYCOMB / 2.0;
  vec2 inCell = abs(dot(first, first) < dot(second, second) ? first : second);
  return gaussian(0.5 - max(inCell.x, dot(inCell, HONEYCOMB / 2.0)), 0.05);
}

float scatter(float seed) {
  return hash21(vec2(seed, 0.0));
}

// Rays from the blow, joined by straight splinters.
float cracks(vec2 offset) {
  float radius = length(offset);
  float turn = angleOf(offset) * 3.5;
  turn += 0.5 * sin(turn * 1.43);
  float reach = crack.z * (0.35 + 0.65 * scatter(round(turn)));
  float ray = gaussian((turn - round(turn)) * radius / 3.5, 0.022) * (1.0 - min(radius / reach, 1.0));
  float wedge = scatter(floor(turn));
  float level = sqrt(radius) * 2.4 + wedge + fract(turn) * (wedge - 0.5);
  float shard = gaussian(fract(level) - 0.5, 0.02) + 0.12 * scatter(floor(level + 0.5) + wedge * 9.0);
  return ray * 1.3 + shard * (1.0 - min(radius / (crack.z * 0.45), 1.0)) + gaussian(radius, 0.35);
}

// Curved rays that open outward from the hub behind a bright ring.
vec3 sunburst(vec2 place) {
  float radius = length(place);
  float front = flourish * 11.0;
  float arms = 0.5 + 0.5 * sin(angleOf(place) * 9.0 + radius * 0.9 - flourish * 9.0);
  float fade = 1.0 - smoothstep(0.6, 1.8, flourish);
  float rays = arms * arms * arms * (1.0 - smoothstep(front - 3.0, front, radius)) * exp(-radius * 0.2);
  vec3 tint = mix(vec3(0.0, 0.45, 1.0), vec3(0.9, 2.2, 1.9), rays);
  return (tint * rays + TUBE * gaussian(radius - front, 0.14)) * fade;
}

void main() {
  vec2 place = vPosition.xy;
  float fromWall = HALF_SIDE - max(abs(place.x), abs(place.y));
  float heat = alarm(place, 1.15);
  vec3 tube = mix(TUBE, ALARM_RED * 3.5, smoothstep(0.02, 0.45, heat));
  vec3 colour = tube * (1.5 * gaussian(fromWall - 0.03, 0.045) + 0.07 * exp(-fromWall * 3.0));
  // Pure red is dim to some eyes, so the mesh runs white-hot.
  colour += heat * (ALARM_RED * 0.2 + HOT_MESH * honeycomb(place * 1.5));

  float dashes = smoothstep(-0.2, 0.2, sin(angleOf(place) * 60.0));
  colour += vec3(0.7, 0.25, 0.12) * gaussian(length(place) - HALF_SIDE, 0.035) * dashes * overhang;

  // The glare slides as the camera moves, which is what tells the eye that there is glass.
  float slant = place.x - place.y * 0.62 + 9.3 + cameraPosition.x * 0.25;
  float glare = 2.0 - smoothstep(0.9, 1.0, abs(slant)) - smoothstep(0.14, 0.2, abs(slant - 1.6));
  colour += vec3(0.008, 0.02, 0.028) * glare * smoothstep(-6.0, 8.0, place.y);

  if (flourish < 2.0) colour += sunburst(place);
  if (crack.z > 0.0) colour += vec3(0.75, 0.95, 1.0) * cracks(place - crack.xy);
  gl_FragColor = vec4(colour, 1.0);
}
