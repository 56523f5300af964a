// Each tile is a fan of six triangles. The light on the floor is smooth, so it is worked out here.
// For each piece: its place, its radius and how much of its timer ring is left.
uniform vec4 pieces[PIECE_COUNT];
uniform vec3 glows[PIECE_COUNT];
// A wave through the tiles: its centre and radius, and its colour.
uniform vec3 wave;
uniform vec3 waveColour;
// The middle of its tile.
attribute vec2 tile;
varying vec3 vPosition;
varying vec3 vLight;
// The offset from the middle in tile widths, the tile's own shade, and a lamp's glance off the polish.
varying vec4 vTile;

void main() {
  vec2 place = position.xy;
  vLight = houseLight() * (0.6 + 0.8 * gaussian(length(place * vec2(0.7, 1.0)), 7.0));
  vLight += waveColour * 0.7 * gaussian(length(wrapped(tile - wave.xy)) - wave.z, 1.3);
  for (int index = 0; index < PIECE_COUNT; index++) {
    vec2 piece = pieces[index].xy;
    // Half of the pool goes by whole tiles, so that they seem to light up.
    float pool = 0.3 * gaussian(length(wrapped(place - piece)), 1.7);
    vLight += glows[index] * (pool + 0.24 * gaussian(length(wrapped(tile - piece)), 1.9));
  }
  float slant = place.x - place.y * 0.9;
  float glance = gaussian(slant + 8.0, 1.7) + 0.4 * gaussian(slant + 4.9, 0.6);
  vTile = vec4((place - tile) / TILE, hash21(round(tile * 3.0)), glance);
  vPosition = position;
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
}
