// A sculpture's mesh, which mesher.ts packs. It is scenery, or with IS_MODEL a posed copy.
// The roots of its colour and its glow.
attribute vec4 paint;
// How open it is, whether the key light reaches it, its lamp, and its limb, side and tint as bits.
attribute vec4 shade;
attribute vec4 edges;
attribute vec2 grid;
uniform float lamps[VOXEL_LAMPS];

#ifdef IS_MODEL
attribute vec4 rowX;
attribute vec4 rowY;
attribute vec4 rowZ;
// Its flash, wear, glow and beat, and then its tint and brightness.
attribute vec4 look;
attribute vec4 ink;
// Each limb's pivot and lag, and its axis and swing. The first is the body.
uniform vec4 pivots[LIMB_COUNT];
uniform vec4 swings[LIMB_COUNT];
// Below 1, it is drawn in front of whatever is nearer.
uniform float depthShare;
#endif

void main() {
  vec3 tint = paint.rgb * paint.rgb;
  float glow = paint.a * paint.a * MOST_GLOW * lamps[int(shade.z)];
  float open = shade.x / 255.0;
#ifdef IS_MODEL
  int bits = int(shade.w);
  vec4 pivot = pivots[bits & 7];
  vec4 swing = swings[bits & 7];
  vec3 side = vec3((bits & 8) > 0 ? -1.0 : 1.0, 1.0, 1.0);
  float angle = swing.w * sin(look.w - pivot.w);
  vec4 local = vec4((turned(position * side - pivot.xyz, swing.xyz, angle) + pivot.xyz) * side, 1.0);
  vec3 way = turned(normal * side, swing.xyz, angle) * side;
  vec3 place = vec3(dot(rowX, local), dot(rowY, local), dot(rowZ, local));
  way = normalize(vec3(dot(rowX.xyz, way), dot(rowY.xyz, way), dot(rowZ.xyz, way)) + 1e-6);
  if ((bits & 16) > 0) tint *= ink.rgb;
  tint = mix(tint * ink.w, vec3(1.0, 0.8, 0.5), look.x);
  glow = mix(glow * look.z, 2.2 * open, look.x);
  shadeSurface(Surface(place, way, tint, open, shade.y, glow, look.y, grid, edges));
  gl_Position.z = mix(-gl_Position.w, gl_Position.z, depthShare);
#else
  vec3 place = (modelMatrix * vec4(position, 1.0)).xyz;
  shadeSurface(Surface(place, normalize(mat3(modelMatrix) * normal), tint, open, shade.y, glow, 0.0, grid, edges));
#endif
}
