// A voxel model, sculpted from solids in metres. A voxel's middle is at a whole multiple of `size`.
import { CatmullRomCurve3, Vector3, type Vector3Tuple } from 'three';

/** Faces merge only where they share one `Paint` object, so name paints and reuse them. */
export interface Paint {
  colour: string;
  /** Its own light, up to 8. From about 1 it blooms. */
  glow?: number;
  /** From 1: its glow is multiplied by that one of the builder's `lamps`. */
  lamp?: number;
  /** From 1: it swings with that one of its model's `limbs`. */
  limb?: number;
  /** Whether its colour is multiplied by its model's `tint`. */
  isTinted?: boolean;
}

/** `null` carves, and `undefined` leaves the voxel as it is. */
type Stroke = Paint | null | undefined;
export type Brush = Stroke | ((x: number, y: number, z: number, old: Paint | undefined) => Stroke);

/** Voxels are numbered from minus this to one less than this, along each axis. */
const REACH = 512;

/** From 0 to 1, and the same for the same place. */
export function hash(x: number, y = 0, z = 0): number {
  let bits =
    Math.imul(x * 64, 0x9e3779b1) ^ Math.imul(y * 64, 0x85ebca77) ^ Math.imul(z * 64, 0xc2b2ae3d);
  bits = Math.imul(bits ^ (bits >>> 15) ^ 0x27d4eb2f, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits >>> 8) / 2 ** 24;
}

/** A brush that changes only the voxels that are there. */
export function onto(paint: Paint | null): Brush {
  return (_x, _y, _z, old) => (old ? paint : undefined);
}

function keyOf(i: number, j: number, k: number): number {
  return ((i + REACH) << 20) | ((j + REACH) << 10) | (k + REACH);
}

export class Sculpture {
  private readonly cells = new Map<number, Paint>();

  /** While it `isMirrored`, only x ≥ 0 is sculpted, and that is repeated on the left. */
  constructor(
    readonly size: number,
    public isMirrored = false,
  ) {}

  get count(): number {
    return this.cells.size;
  }

  /** Both corners are included. */
  box(from: Vector3Tuple, to: Vector3Tuple, brush: Brush): this {
    const { size, cells, isMirrored } = this;
    const cell = (metres: number): number => Math.round(metres / size);
    for (let i = Math.max(cell(from[0]), isMirrored ? 0 : -REACH); i <= cell(to[0]); i++)
      for (let j = cell(from[1]); j <= cell(to[1]); j++)
        for (let k = cell(from[2]); k <= cell(to[2]); k++) {
          const key = keyOf(i, j, k);
          const stroke =
            typeof brush === 'function'
              ? brush(i * size, j * size, k * size, cells.get(key))
              : brush;
          if (stroke === undefined) continue;
          this.set(key, stroke);
          if (isMirrored) this.set(keyOf(-i, j, k), stroke);
        }
    return this;
  }

  /** A `power` above 2 squares it off, and one below makes a diamond. */
  ball([x, y, z]: Vector3Tuple, radii: Vector3Tuple | number, brush: Brush, power = 2): this {
    const [a, b, c] = typeof radii === 'number' ? [radii, radii, radii] : radii;
    return this.box([x - a, y - b, z - c], [x + a, y + b, z + c], (u, v, w, old) => {
      const reach =
        Math.abs((u - x) / a) ** power +
        Math.abs((v - y) / b) ** power +
        Math.abs((w - z) / c) ** power;
      if (reach > 1) return undefined;
      return typeof brush === 'function' ? brush(u, v, w, old) : brush;
    });
  }

  /** A tapering tube through points given as x, y, z, x, y, z…, whose brushes follow each other along it. */
  tube(path: readonly number[], fromRadius: number, toRadius: number, ...brushes: Brush[]): this {
    const curve = new CatmullRomCurve3(
      Array.from({ length: path.length / 3 }, (_, index) =>
        new Vector3().fromArray(path, 3 * index),
      ),
    );
    const steps = Math.ceil((curve.getLength() / this.size) * 1.5);
    for (let step = 0; step <= steps; step++) {
      const along = step / steps;
      const radius = Math.max(fromRadius + (toRadius - fromRadius) * along, this.size * 0.72);
      this.ball(
        curve.getPointAt(along).toArray(),
        radius,
        brushes[Math.floor(along * 0.999 * brushes.length)],
      );
    }
    return this;
  }

  /**
   * Paints a drawing on the frontmost voxels, with its first mark at `left` and `top`. Marks without
   * a paint are skipped. `relief` gives a mark's height in voxels: 1 stands out, and -1 is sunk.
   */
  decal(
    left: number,
    top: number,
    rows: readonly string[],
    paints: Readonly<Record<string, Paint>>,
    relief: Readonly<Record<string, number>> = {},
  ): this {
    const { size, cells } = this;
    for (const [line, row] of rows.entries())
      for (const [column, mark] of [...row].entries()) {
        const [i, j] = [Math.round(left / size) + column, Math.round(top / size) - line];
        let k = 64;
        while (k > -64 && !cells.has(keyOf(i, j, k))) k--;
        if (!paints[mark] || k === -64) continue;
        const [x, y, front] = [i * size, j * size, k + (relief[mark] ?? 0)];
        this.box([x, y, (front + 1) * size], [x, y, k * size], null);
        this.box([x, y, Math.min(k, front) * size], [x, y, front * size], paints[mark]);
      }
    return this;
  }

  /** The ragged piece of it that lies within `radius` of a point, about that point. */
  chunk([x, y, z]: Vector3Tuple, radius: number): Sculpture {
    const { size } = this;
    const piece = new Sculpture(size);
    this.forEach((i, j, k, paint) => {
      const at: Vector3Tuple = [i * size - x, j * size - y, k * size - z];
      if (Math.hypot(...at) < radius * (0.85 + 0.3 * hash(i, j, k))) piece.box(at, at, paint);
    });
    return piece;
  }

  /** `visit` gets each voxel's numbers along x, y and z. */
  forEach(visit: (i: number, j: number, k: number, paint: Paint) => void): void {
    this.cells.forEach((paint, key) =>
      visit((key >> 20) - REACH, ((key >> 10) & 1023) - REACH, (key & 1023) - REACH, paint),
    );
  }

  private set(key: number, paint: Paint | null): void {
    if (paint) this.cells.set(key, paint);
    else this.cells.delete(key);
  }
}
