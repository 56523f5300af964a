// Every block that a bunker can have. Those that have fallen get no size.
// The block's column, row and depth in blocks, and its colour and glow.
attribute vec3 block;
attribute vec4 paint;
// The bunker's x, the heat and place of the last hit, and a bit for each block that stands, in rows from the bottom.
attribute vec4 bunker;
attribute vec4 lowRows;
attribute vec4 highRows;
uniform float wholeRows[8];

float bitOf(float bits, float column) {
  return column < 0.0 ? 0.0 : float((int(bits) >> int(column)) & 1);
}

float stands(vec2 cell) {
  int row = int(cell.y);
  return cell.y < 0.0 ? 0.0 : bitOf(row < 4 ? lowRows[row & 3] : highRows[row & 3], cell.x);
}

float hasFallen(vec2 cell) {
  return bitOf(wholeRows[int(max(cell.y, 0.0))], cell.x) * step(0.0, cell.y) - stands(cell);
}

void main() {
  vec2 cell = block.xy;
  vec2 across = vec2(1.0, 0.0);
  // Blocks beside a hole show bare metal, and glow after a hit.
  float scorch = min(hasFallen(cell + across) + hasFallen(cell - across) + hasFallen(cell + across.yx) + hasFallen(cell - across.yx), 1.0);
  float isShown = stands(cell) * (normal.z > 0.5 ? 1.0 : 1.0 - stands(cell + normal.xy) * step(block.z, 3.5));
  vec2 middle = (cell + 0.5 - vec2(COLUMNS / 2.0, 0.0)) * BLOCK;
  vec3 local = position * vec3(1.0, 1.0, block.z) * BLOCK * isShown + vec3(middle, 0.0);
  vec3 place = (modelMatrix * vec4(local + vec3(bunker.x, BOTTOM, 0.0), 1.0)).xyz;
  float heat = bunker.y * step(distance(middle, bunker.zw), 1.1);
  vec3 tint = mix(paint.rgb, mix(vec3(0.3, 0.32, 0.42), vec3(1.0, 0.3, 0.02), heat), scorch * 0.8);
  vec2 span = vec2(abs(normal.x) > 0.5 ? block.z : 1.0, abs(normal.y) > 0.5 ? block.z : 1.0);
  vec4 edges = vec4(uv * span, span - uv * span);
  if (normal.z > 0.5) edges += 4.0 * vec4(stands(cell - across), stands(cell - across.yx), stands(cell + across), stands(cell + across.yx));
  else edges += vec4(span.x < 1.5 ? 4.0 : 0.0, span.y < 1.5 ? 4.0 : 0.0, 0.0, 0.0).xyxy;
  float glow = mix(paint.w, 0.12 + 2.0 * heat, scorch);
  shadeSurface(Surface(place, mat3(modelMatrix) * normal, tint, 1.0, 1.0, glow, 0.0, cell + (uv * 0.98 + 0.01) * span, edges));
}
