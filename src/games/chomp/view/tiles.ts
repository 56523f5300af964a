import { BufferAttribute, CircleGeometry, MathUtils, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { reshape } from '../../../render/modelling/solids';
import { HALF_HEIGHT, HALF_WIDTH } from '../rules/board';

export const TILE = 4 / 3;
const ROW = (TILE * Math.sqrt(3)) / 2;
/** The outer tiles are cut off under the rim. */
const OVERHANG = 0.8;

/** The honeycomb of arena.glsl's `inHoneycomb`, with each tile's middle as the attribute `tile`. */
export function tileGeometry(): BufferGeometry {
  const [right, top] = [HALF_WIDTH + OVERHANG, HALF_HEIGHT + OVERHANG];
  const [columns, rows] = [Math.ceil(right / TILE), Math.ceil(top / ROW)];
  const tiles: BufferGeometry[] = [];
  for (let row = -rows; row <= rows; row++) {
    for (let column = -columns; column <= columns; column++) {
      const [x, y] = [(column + (row & 1) / 2) * TILE, row * ROW];
      const tile = reshape(new CircleGeometry(TILE / Math.sqrt(3), 6, Math.PI / 2), (point) =>
        point.set(
          MathUtils.clamp(x + point.x, -right, right),
          MathUtils.clamp(y + point.y, -top, top),
          0,
        ),
      );
      const middles = Float32Array.from(
        { length: 2 * tile.getAttribute('position').count },
        (_, part) => (part % 2 ? y : x),
      );
      tiles.push(tile.setAttribute('tile', new BufferAttribute(middles, 2)));
    }
  }
  return mergeGeometries(tiles);
}
