import type { Vector3Like } from 'three';
import type { Setting } from '../setting';

/** In metres. Beyond it, the heights at its edge go on. */
const AREA = { left: -40, back: -30, width: 80, depth: 44, cell: 0.5 };
const COLUMNS = AREA.width / AREA.cell;
const ROWS = AREA.depth / AREA.cell;

/** A world's `groundAt` as a table, since thousands of voxels ask in each frame. */
export class Ground {
  readonly heights: Float32Array;

  constructor(world: Setting) {
    this.heights = Float32Array.from({ length: COLUMNS * ROWS }, (_, index) =>
      world.groundAt(
        AREA.left + ((index % COLUMNS) + 0.5) * AREA.cell,
        AREA.back + (Math.floor(index / COLUMNS) + 0.5) * AREA.cell,
      ),
    );
  }

  /** The index in `heights` of the ground under a place. */
  cellAt({ x, z }: Vector3Like): number {
    const column = Math.max(0, Math.min(COLUMNS - 1, Math.floor((x - AREA.left) / AREA.cell)));
    const row = Math.max(0, Math.min(ROWS - 1, Math.floor((z - AREA.back) / AREA.cell)));
    return column + row * COLUMNS;
  }
}
