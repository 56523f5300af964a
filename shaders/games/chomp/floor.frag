// Tiles, the light that the pieces pour on them, their shadows, and every sign on the floor.
// For each piece: its place, its radius and how much of its timer ring is left.
uniform vec4 pieces[PIECE_COUNT];
uniform vec3 glows[PIECE_COUNT];
// A burst's lane: its start and heading, and then its length, how full it is, and its opacity.
uniform vec4 lane;
uniform vec3 laneForm;
// A wave through the tiles: its centre and radius, and its colour.
uniform vec3 wave;
uniform vec3 waveColour;
// How far the tilt has carried things, and how steep it is.
uniform vec2 slope;
uniform sampler2D reflection;
uniform mat4 reflectionMatrix;
uniform float reflectionStrength;
varying vec3 vPosition;

const float TILE = 4.0 / 3.0;
const float TAU = 6.2831853;
const vec3 WARNING = vec3(1.0, 0.012, 0.06);

// Antialiased: 1 where `offset` is within `width` of 0.
float within(float offset, float width, float pixel) {
  return 1.0 - smoothstep(width - pixel, width + pixel, abs(offset));
}

float markings(vec2 place, float pixel) {
  float radius = length(place);
  float dashes = step(0.0, sin(angleOf(place) * 24.0 + time * 0.8));
  float centre = within(radius - 3.2, 0.03, pixel) + within(radius - 2.9, 0.07, pixel) * dashes * 0.6;
  float fromPad = length(vec2(abs(place.x) - HALF_WIDTH / 2.0, place.y));
  float pads = within(fromPad - 1.3, 0.03, pixel) + within(fromPad, 0.14, pixel);
  return centre + pads + within(place.x, 0.025, pixel) * step(3.2, radius);
}

float downhillArrows(vec2 place) {
  float across = abs(mod(place.x, 4.0) - 2.0);
  float slant = mod(place.y + slope.x - across * 0.9, 4.0) - 2.0;
  return gaussian(slant, 0.16) * (1.0 - smoothstep(0.6, 0.8, across)) * slope.y;
}

vec3 withLane(vec3 colour, vec2 place, float pixel) {
  float halfLength = laneForm.x / 2.0;
  vec2 offset = wrapped(place - lane.xy - lane.zw * halfLength);
  float along = dot(offset, lane.zw) + halfLength;
  float across = abs(dot(offset, vec2(-lane.w, lane.z)));
  float outside = max(across - GHOST_RADIUS, (along + across - laneForm.x - GHOST_RADIUS) * 0.707);
  float shown = smoothstep(0.5, 1.1, along) * laneForm.z;
  float arrows = within(fract((along + across) * 0.9 - time * 2.5) - 0.5, 0.17, pixel);
  arrows *= 1.0 - smoothstep(-0.2, -0.14, outside);
  float isFilled = step(along + across, laneForm.y * (laneForm.x + GHOST_RADIUS));
  colour = mix(colour, WARNING * 0.07, step(outside, 0.0) * shown * 0.9);
  return colour + WARNING * shown * (within(outside, 0.045, pixel) * 3.0 + arrows * (0.3 + 2.4 * isFilled));
}

// It empties clockwise, from the top. Only power's is unbroken: the others are dashed.
float timerRing(vec2 offset, vec4 piece, float pixel) {
  float share = fract(angleOf(offset.yx) / -TAU);
  float dashes = max(step(0.4, fract(share * 14.0)), step(0.25, power));
  return within(length(offset) - piece.z - 0.62, 0.075, pixel) * step(share + 1e-4, piece.w) * dashes;
}

vec3 mirrored(float tileShade) {
  vec4 seen = reflectionMatrix * vec4(vPosition, 1.0);
  vec2 spot = seen.xy / seen.w * 0.5 + 0.5 + (tileShade - 0.5) * 0.003;
  vec3 image = vec3(0.0);
  for (float tap = -1.0; tap <= 1.0; tap++) {
    image += min(texture2D(reflection, spot + vec2(0.001, 0.004) * tap).rgb, 3.0);
  }
  return image * 0.05;
}

void main() {
  vec2 place = vPosition.xy;
  float pixel = length(perPixel(place)) * 0.5;
  vec2 inCell = inHoneycomb(place / TILE);
  vec2 tile = place - inCell * TILE;
  float wall = fromCellWall(inCell);
  float tileShade = hash21(round(tile * 3.0));
  float seam = within(wall, 0.02, pixel);
  float bevel = gaussian(wall - 0.06, 0.025) * (0.55 + inCell.y);

  vec3 house = mix(vec3(0.016, 0.036, 0.115), vec3(0.075, 0.008, 0.008), power);
  vec3 light = house * (0.6 + 0.8 * gaussian(length(place * vec2(0.7, 1.0)), 7.0));
  light += portalColour(place) * exp(-inset(place) * 1.1) * 0.28;
  light += waveColour * 0.7 * gaussian(length(wrapped(tile - wave.xy)) - wave.z, 1.3);
  vec3 signs = vec3(0.0);
  float shadow = 1.0;
  for (int index = 0; index < PIECE_COUNT; index++) {
    vec4 piece = pieces[index];
    vec2 offset = wrapped(place - piece.xy);
    float span = length(offset);
    // Half of the pool goes by whole tiles, so that they seem to light up.
    light += glows[index] * (0.3 * gaussian(span, 1.7) + 0.24 * gaussian(length(wrapped(tile - piece.xy)), 1.9));
    shadow *= 1.0 - 0.8 * (1.0 - smoothstep(piece.z * 0.6, piece.z * 1.1 + 1e-3, span));
    signs += glows[index] * (within(span - piece.z, 0.03, pixel) + 2.4 * timerRing(offset, piece, pixel));
  }
  float fromOrb = length(wrapped(place - pieces[ORB].xy));
  float ripples = within(fract(fromOrb * 0.9 - time * 0.8) - 0.5, 0.025, pixel);
  signs += glows[ORB] * (ripples + seam * 0.7) * gaussian(fromOrb - 1.6, 1.0) * 0.8;

  vec3 colour = light * ((0.4 + 0.3 * tileShade + 0.14 * gaussian(wall - 0.2, 0.02)) * (1.0 - seam * 0.88) + bevel);
  colour += (light + house * 1.6) * (markings(place, pixel) + downhillArrows(place) * 1.5);
  // A long lamp glances off the polish.
  float glance = gaussian(place.x - place.y * 0.9 + 8.0, 1.7) + 0.6 * gaussian(place.x - place.y * 0.9 + 4.9, 0.4);
  colour += (house * 0.35 + 0.01) * glance * (0.5 + tileShade) * (1.0 - seam);
  colour = colour * shadow + signs;
  if (laneForm.z > 0.0) colour = withLane(colour, place, pixel);
  if (reflectionStrength > 0.0) colour += mirrored(tileShade) * (1.0 - seam * 0.8);
  gl_FragColor = vec4(colour, 1.0);
}
