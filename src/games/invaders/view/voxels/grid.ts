// A sculpture as a dense array, which is quick enough to cast shadows through.
import { Box3, Vector3, type Vector3Tuple } from 'three';
import type { Paint, Sculpture } from './sculpture';

/** Toward the key light, which is the same in every world. */
export const TO_KEY: Vector3Tuple = [-0.45, 0.62, 0.64];
/** In voxels. */
const LONGEST_SHADOW = 28;

export class VoxelGrid {
  /** The first stands for empty space. */
  readonly paints: Paint[] = [{ colour: '' }];
  /** The numbers of its first voxel, and how many it has along each axis. */
  readonly origin: Vector3Tuple;
  readonly counts: Vector3Tuple;
  private readonly cells: Uint16Array;

  constructor(sculpture: Sculpture) {
    const bounds = new Box3();
    const cell = new Vector3();
    sculpture.forEach((i, j, k) => bounds.expandByPoint(cell.set(i, j, k)));
    if (bounds.isEmpty()) bounds.expandByPoint(cell);
    const [left, bottom, back] = (this.origin = bounds.min.toArray());
    const [width, height, depth] = (this.counts = bounds.getSize(cell).addScalar(1).toArray());
    this.cells = new Uint16Array(width * height * depth);
    const indices = new Map<Paint, number>();
    sculpture.forEach((i, j, k, paint) => {
      const index = indices.get(paint) ?? this.paints.push(paint) - 1;
      indices.set(paint, index);
      this.cells[i - left + width * (j - bottom + height * (k - back))] = index;
    });
  }

  /** The index of a voxel's paint, counting voxels from `origin`. */
  at(i: number, j: number, k: number): number {
    const { 0: width, 1: height, 2: depth } = this.counts;
    if (i < 0 || j < 0 || k < 0 || i >= width || j >= height || k >= depth) return 0;
    return this.cells[i + width * (j + height * k)] ?? 0;
  }

  isInKeyLight(i: number, j: number, k: number): boolean {
    const { 0: x, 1: y, 2: z } = TO_KEY;
    for (let step = 1.5; step < LONGEST_SHADOW; step += 1.2)
      if (this.at(Math.round(i + x * step), Math.round(j + y * step), Math.round(k + z * step)))
        return false;
    return true;
  }
}
