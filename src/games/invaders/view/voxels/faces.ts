// The outer faces of one layer of voxels that look one way, each with its baked shade.
import type { Vector3Tuple } from 'three';
import { itemAt } from '../../../../sim/data';
import { TO_KEY, type VoxelGrid } from './grid';

export const SIDES = ['+x', '-x', '+y', '-y', '+z', '-z'] as const;
export type Side = (typeof SIDES)[number];

/** A face is one number. These are where its fields start; the paint has the 15 bits below. */
export const BITS = { sun: 15, blocked: 16, corners: 19, edges: 27 };
/** Anticlockwise, as shares of a face along its two axes. Edge n is the one before corner n. */
export const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;
const EDGES = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
] as const;
const SKY_RAYS = [...EDGES, [0, 0]] as const;
const SKY_STEPS = [2, 3, 5, 8];

export class FaceLayer {
  readonly axis: number;
  readonly sign: number;
  /** The axes along a face, which turn anticlockwise seen from outside. */
  readonly across: number;
  readonly up: number;
  readonly width: number;
  readonly height: number;
  /** Row by row, with 0 for none. */
  readonly faces: Int32Array;
  layer = 0;
  private readonly cell: Vector3Tuple = [0, 0, 0];

  constructor(
    private readonly grid: VoxelGrid,
    side: Side,
  ) {
    this.axis = SIDES.indexOf(side) >> 1;
    this.sign = side.startsWith('+') ? 1 : -1;
    this.across = (this.axis + (this.sign > 0 ? 1 : 2)) % 3;
    this.up = 3 - this.axis - this.across;
    this.width = itemAt(grid.counts, this.across);
    this.height = itemAt(grid.counts, this.up);
    this.faces = new Int32Array(this.width * this.height);
  }

  /** Returns whether the layer has any. */
  read(layer: number): boolean {
    const { width, height, faces } = this;
    let found = 0;
    this.layer = layer;
    for (let v = 0; v < height; v++)
      for (let u = 0; u < width; u++) {
        const paint = this.paintAt(0, u, v);
        found |= faces[u + v * width] =
          paint && this.isOuter(paint, u, v) ? this.shaded(paint, u, v) : 0;
      }
    return found !== 0;
  }

  private paintAt(outward: number, u: number, v: number): number {
    const { cell } = this;
    cell[this.axis] = this.layer + outward * this.sign;
    cell[this.across] = u;
    cell[this.up] = v;
    return this.grid.at(cell[0], cell[1], cell[2]);
  }

  /** A limb swings away from what it touches, so both keep their faces there. */
  private isOuter(paint: number, u: number, v: number): boolean {
    const { paints } = this.grid;
    const cover = this.paintAt(1, u, v);
    return cover === 0 || paints[cover]?.limb !== paints[paint]?.limb;
  }

  private solid(outward: number, u: number, v: number): number {
    return this.paintAt(outward, u, v) ? 1 : 0;
  }

  private shaded(paint: number, u: number, v: number): number {
    const { cell } = this;
    this.paintAt(1, u, v);
    // A face that looks away from the key light needs no shadow, and merges better without one.
    const isLit =
      this.sign * itemAt(TO_KEY, this.axis) < 0 ||
      this.grid.isInKeyLight(cell[0], cell[1], cell[2]);
    let face = paint | (Number(isLit) << BITS.sun);
    for (const { 0: across, 1: up } of SKY_RAYS)
      if (SKY_STEPS.some((step) => this.solid(step, u + across * step, v + up * step)))
        face += 1 << BITS.blocked;
    for (let index = 0; index < 4; index++) {
      const corner = itemAt(CORNERS, index);
      const edge = itemAt(EDGES, index);
      const beside = u + 2 * corner[0] - 1;
      const above = v + 2 * corner[1] - 1;
      const walls =
        this.solid(1, beside, v) + this.solid(1, u, above) + this.solid(1, beside, above);
      face |= walls << (BITS.corners + 2 * index);
      face |= (1 - this.solid(0, u + edge[0], v + edge[1])) << (BITS.edges + index);
    }
    return face;
  }
}

/** How many voxels stand around one of a face's corners, from 0 to 3. */
export function wallsAt(face: number, corner: number): number {
  return (face >> (BITS.corners + 2 * corner)) & 3;
}

export function hasEdge(face: number, edge: number): boolean {
  return ((face >> (BITS.edges + edge)) & 1) === 1;
}
