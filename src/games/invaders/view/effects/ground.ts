import type { Vector3Like } from 'three';
import { HALF_WIDTH } from '../../rules/field';
import type { Setting } from '../setting';

/** In metres. Beyond it, the heights at its edge go on. */
const AREA = { left: -40, back: -30, width: 80, depth: 44, cell: 0.5 };
/** Debris bounces on the city's roofs, since it would be hidden in its streets. */
export const ROOFS = { y: -0.2, back: -4.5 };
const COLUMNS = AREA.width / AREA.cell;
const ROWS = AREA.depth / AREA.cell;

/** A world's `groundAt` as a table, since thousands of voxels ask in each frame. */
export class Ground {
  readonly heights: Float32Array;

  constructor(world: Setting) {
    this.heights = Float32Array.from({ length: COLUMNS * ROWS }, (_, index) => {
      const x = AREA.left + ((index % COLUMNS) + 0.5) * AREA.cell;
      const z = AREA.back + (Math.floor(index / COLUMNS) + 0.5) * AREA.cell;
      const isCity = Math.abs(x) < HALF_WIDTH && z > ROOFS.back && z < 0;
      return Math.max(world.groundAt(x, z), isCity ? ROOFS.y : -Infinity);
    });
  }

  /** The index in `heights` of the ground under a place. */
  cellAt({ x, z }: Vector3Like): number {
    const column = Math.max(0, Math.min(COLUMNS - 1, Math.floor((x - AREA.left) / AREA.cell)));
    const row = Math.max(0, Math.min(ROWS - 1, Math.floor((z - AREA.back) / AREA.cell)));
    return column + row * COLUMNS;
  }
}
