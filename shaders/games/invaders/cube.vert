// A loose voxel: its middle and size, its tumble as an axis and an angle, and its colour and glow.
// A negative glow makes it fire, with that coolness.
attribute vec4 place;
attribute vec4 tumble;
attribute vec4 ink;

void main() {
  bool isFire = ink.w < 0.0;
  vec4 paint = isFire ? fireAt(-ink.w) : ink;
  vec3 corner = place.xyz + turned(position, tumble.xyz, tumble.w) * place.w;
  vec3 way = turned(normal, tumble.xyz, tumble.w);
  // Fire's faces differ little, or a tumbling mass of them would flicker.
  if (isFire) way = normalize(way + 1.1 * normalize(cameraPosition - corner));
  float lit = isFire ? 0.0 : 1.0;
  shadeSurface(Surface(corner, way, paint.rgb, lit, lit, paint.w, 0.0, uv * 0.98 + 0.01, vec4(uv, 1.0 - uv)));
}
