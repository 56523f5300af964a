// A square of the floor under a piece, or under its image beyond an edge.
// For each piece: its place, its radius and how much of its timer ring is left.
uniform vec4 pieces[PIECE_COUNT];
uniform vec3 glows[PIECE_COUNT];
// Which piece, and whether this image is across the nearest side and the nearest end.
attribute vec3 image;
varying vec2 vPlace;
varying vec2 vOffset;
varying vec3 vGlow;
// Its radius, its timer, and 1 for the orb.
varying vec3 vPiece;

void main() {
  int index = int(image.x);
  vec4 piece = pieces[index];
  vec2 centre = piece.xy - (2.0 * step(0.0, piece.xy) - 1.0) * image.yz * 2.0 * HALF_BOARD;
  float reach = piece.z == 0.0 ? 0.0 : index == ORB ? 3.8 : piece.z + 0.8;
  vPlace = clamp(centre + position.xy * reach, -HALF_BOARD - 0.15, HALF_BOARD + 0.15);
  vOffset = vPlace - centre;
  vGlow = glows[index];
  vPiece = vec3(piece.zw, float(index == ORB));
  gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 0.01, 1.0);
}
