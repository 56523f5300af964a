// One of the voxels that stream from a plume's root to its tail, again and again.
// Its own share of the loop, and then the plume's root and radius, its tail and seed, and its colour.
attribute float stagger;
attribute vec4 place;
attribute vec4 tail;
// A black plume is fire, which starts at the coolness in w. Any other has its glow there.
attribute vec4 ink;
uniform float time;

void main() {
  // Long plumes are slower, and the rate is in hundredths so that the clock's wrap does not show.
  float loops = time * (place.w > 0.45 ? 0.9 : 2.4) + stagger + tail.w;
  float along = fract(loops);
  vec2 luck = vec2(stagger * 64.0, mod(floor(loops), 64.0));
  vec3 scatter = vec3(hash21(luck), hash21(luck + 7.0), hash21(luck + 13.0)) * 2.0 - 1.0;
  bool isFire = ink.r + ink.g + ink.b == 0.0;
  vec4 paint = isFire ? fireAt(ink.w + along * 0.85 + 0.22 * abs(scatter.x)) : vec4(ink.rgb, ink.w * (1.0 - 0.8 * along));
  float size = place.w * (0.62 + 0.2 * scatter.y) * min(along * 12.0 + 0.3, 1.0) * (1.0 - along * along);
  vec3 axis = normalize(scatter.zxy + 1e-3);
  float angle = 6.0 * stagger + 2.0 * along;
  vec3 middle = place.xyz + tail.xyz * along + scatter * place.w * (0.62 - 0.2 * along);
  vec3 corner = middle + turned(position, axis, angle) * size;
  shadeSurface(Surface(corner, turned(normal, axis, angle), paint.rgb, 0.0, 0.0, paint.w, 0.0, uv * 0.98 + 0.01, vec4(uv, 1.0 - uv)));
}
