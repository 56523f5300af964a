// The space over the playfield as layers of bits, which are set where a part is. A whole layer moves
// along a ray of light with a few shifts, so a direction's shadows take milliseconds.
import { Vector3, type BufferGeometry, type Matrix4 } from 'three';
import type { Work } from '../../../../platform/pacing';
import type { Point } from '../../../../sim/math';
import { TABLE_AREA } from '../dimensions';

const WORDS = 14;
export const COLUMNS = 32 * WORDS;
/** A cell's side, and a layer's thickness, in millimetres. */
export const CELL = TABLE_AREA.width / COLUMNS;
export const LAYER = 2;
export const ROWS = Math.round(TABLE_AREA.height / CELL);
const LAYERS = 64;
const LAYER_WORDS = WORDS * ROWS;
/** In cells. Close enough that a slanting triangle has no holes. */
const SAMPLE_SPACING = 0.7;
const SAMPLES_A_STEP = 100_000;

export interface Caster {
  geometry: BufferGeometry;
  /** Left out for a geometry that is already in its place. */
  matrix?: Matrix4;
}

export function isSet(layer: Int32Array, cell: number): number {
  return ((layer[cell >> 5] as number) >>> (cell & 31)) & 1;
}

export class Voxels {
  private readonly bits = new Int32Array(LAYERS * LAYER_WORDS);
  private readonly hidden = new Int32Array(LAYER_WORDS);
  private readonly corners = [new Vector3(), new Vector3(), new Vector3()] as const;
  private readonly scratch = [new Vector3(), new Vector3()] as const;

  *add(casters: readonly Caster[]): Work<void> {
    let samples = 0;
    for (const { geometry, matrix } of casters) {
      const position = geometry.getAttribute('position');
      const index = geometry.index?.array ?? [];
      for (let corner = 0; corner < index.length; corner++) {
        const point = this.corners[corner % 3] as Vector3;
        point.fromBufferAttribute(position, index[corner] as number);
        if (matrix) point.applyMatrix4(matrix);
        point.set((point.x - TABLE_AREA.left) / CELL, point.y / CELL, point.z / LAYER);
        if (corner % 3 === 2) samples += this.addTriangle(...this.corners);
        if (samples < SAMPLES_A_STEP) continue;
        samples = 0;
        yield;
      }
    }
  }

  /** A copy of the layer at a height. */
  slice(height: number): Int32Array {
    const start = Math.floor(height / LAYER) * LAYER_WORDS;
    return this.bits.slice(start, start + LAYER_WORDS);
  }

  /** Makes what is lower than `height` solid down to the playfield, or slanting rays would slip between its faces. */
  fillBelow(height: number): void {
    const { bits } = this;
    for (let word = (height / LAYER - 1) * LAYER_WORDS - 1; word >= 0; word--)
      (bits[word] as number) |= bits[word + LAYER_WORDS] as number;
  }

  /**
   * The cells at `height` from which a ray meets something within `reach` above them. `lean` is how
   * far the ray goes sideways as it rises by 1. The next call overwrites the result.
   */
  shadow(height: number, lean: Point, reach: number): Int32Array {
    const { bits, hidden } = this;
    hidden.fill(0);
    const first = height / LAYER;
    for (let layer = first; layer < Math.min(LAYERS, first + reach / LAYER); layer++) {
      const rise = ((layer - first + 0.5) * LAYER) / CELL;
      const [right, up] = [Math.round(lean.x * rise), Math.round(lean.y * rise)];
      const [words, shift] = [right >> 5, right & 31];
      for (let row = Math.max(0, -up); row < Math.min(ROWS, ROWS - up); row++) {
        const start = layer * LAYER_WORDS + (row + up) * WORDS;
        for (let word = 0; word < WORDS; word++) {
          const from = word + words;
          const low = from >= 0 && from < WORDS ? (bits[start + from] as number) : 0;
          const high = from >= -1 && from < WORDS - 1 ? (bits[start + from + 1] as number) : 0;
          // In two steps, because a shift by 32 does nothing.
          (hidden[row * WORDS + word] as number) |= (low >>> shift) | ((high << 1) << (31 - shift));
        }
      }
    }
    return hidden;
  }

  /** Samples it in lines square to its longest side, which suits slivers. Returns the work done. */
  private addTriangle(a: Vector3, b: Vector3, c: Vector3): number {
    const length = a.distanceTo(b);
    if (b.distanceTo(c) > length || c.distanceTo(a) > length) return this.addTriangle(b, c, a);
    if (!(length > 0) || Math.min(a.z, b.z, c.z) > LAYERS) return 1;
    const base = this.scratch[0].subVectors(b, a);
    const rise = this.scratch[1].subVectors(c, a);
    const peak = rise.dot(base) / length ** 2;
    const height = rise.addScaledVector(base, -peak).length() + 1e-6;
    const steps = Math.ceil(length / SAMPLE_SPACING);
    let samples = 20;
    for (let step = 0; step < steps; step++) {
      const along = (step + 0.5) / steps;
      const top = along < peak ? along / peak : (1 - along) / (1 - peak);
      for (let up = 0; up <= top; up += SAMPLE_SPACING / height, samples++) {
        const x = a.x + base.x * along + rise.x * up;
        const y = a.y + base.y * along + rise.y * up;
        const z = a.z + base.z * along + rise.z * up;
        if (!(x >= 0 && x < COLUMNS && y >= 0 && y < ROWS && z >= 1 && z < LAYERS)) continue;
        const word = (z | 0) * LAYER_WORDS + (y | 0) * WORDS + (x >> 5);
        // The layer below too, so that the shadows of a slope's layers overlap.
        (this.bits[word] as number) |= 1 << (x & 31);
        (this.bits[word - LAYER_WORDS] as number) |= 1 << (x & 31);
      }
    }
    return samples;
  }
}
