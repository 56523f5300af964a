// The rays of a cleared round, the surge of a big drop, and the cracks of a lost game.
// Seconds since a round was cleared, and since a big drop.
uniform float flourish;
uniform float drop;
// Where the blob struck, and how far the cracks have run.
uniform vec3 crack;
varying vec3 vPosition;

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
  float arms = 0.5 + 0.5 * sin(angleOf(place) * 9.0 + radius * 0.9 - flourish * 6.0);
  float fade = 1.0 - smoothstep(0.6, 1.8, flourish);
  float rays = arms * arms * arms * (1.0 - smoothstep(front - 3.0, front, radius)) * exp(-radius * 0.2);
  vec3 tint = mix(vec3(0.0, 0.45, 1.0), vec3(0.9, 2.2, 1.9), rays);
  return (tint * rays + TUBE * gaussian(radius - front, 0.14)) * fade;
}

// A golden ring that sweeps the tank, and leaves the walls aglow with light that pours down them.
vec3 surge(vec2 place) {
  float fromWall = HALF_SIDE - max(abs(place.x), abs(place.y));
  float ring = gaussian(length(place) - drop * 19.0, 0.16);
  float pour = texture2D(ripples, vec2(place.x * 0.11, place.y * 0.01 + drop * 0.2)).g;
  float glow = exp(-fromWall * 1.1) * (0.25 + pour * pour) * smoothstep(0.15, 0.5, drop);
  return vec3(1.0, 0.56, 0.1) * (0.7 * ring + 0.8 * glow) * (1.0 - smoothstep(0.6, 1.9, drop));
}

void main() {
  vec3 colour = vec3(0.0);
  if (flourish < 2.0) colour += sunburst(vPosition.xy);
  if (drop < 2.0) colour += surge(vPosition.xy);
  if (crack.z > 0.0) colour += vec3(0.75, 0.95, 1.0) * cracks(vPosition.xy - crack.xy);
  gl_FragColor = vec4(colour, 1.0);
}
