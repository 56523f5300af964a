import { CurvePath, LineCurve3, Matrix4, TubeGeometry, Vector3, type BufferGeometry } from 'three';
import type { ModelKit, Triple } from '../../games/contract/cabinet-art';
import type { Point } from '../../sim/math';
import { neon, type Finish, type MeshBatch } from '../../render/modelling/mesh-batch';
import { ellipsoid } from '../../render/modelling/shapes';
import { slab, upright, wire } from '../../render/modelling/solids';

/** From this glow up, a part is a neon tube and not lit plastic. */
const NEON = 2;

/** Adds parts to a `MeshBatch` in local coordinates, which may be moved and turned. */
export class CabinetKit implements ModelKit {
  constructor(
    readonly batch: MeshBatch,
    readonly lamp: number,
    readonly frame = new Matrix4(),
  ) {}

  /** `pitch` is about x, and tips a frame's top toward the player. */
  at([x, y, z]: Triple, pitch = 0, yaw = 0): CabinetKit {
    const move = new Matrix4()
      .makeTranslation(x, y, z)
      .multiply(new Matrix4().makeRotationZ(yaw))
      .multiply(new Matrix4().makeRotationX(pitch));
    return new CabinetKit(this.batch, this.lamp, this.frame.clone().multiply(move));
  }

  /** The same frame, for another batch or lamp. */
  with({ batch = this.batch, lamp = this.lamp }: { batch?: MeshBatch; lamp?: number }): CabinetKit {
    return new CabinetKit(batch, lamp, this.frame);
  }

  locate(point: Triple = [0, 0, 0]): Vector3 {
    return new Vector3(...point).applyMatrix4(this.frame);
  }

  add(geometry: BufferGeometry, finish: Finish, [x, y, z]: Triple = [0, 0, 0]): void {
    this.batch.add(geometry.translate(x, y, z).applyMatrix4(this.frame), {
      lamp: this.lamp,
      ...finish,
    });
  }

  ball(at: Triple, radii: Triple | number, colour: string, glow = 0): void {
    const [x, y, z] = typeof radii === 'number' ? [radii, radii, radii] : radii;
    this.add(ellipsoid(x, y, z, x > 0.04 ? 18 : 8), this.finish(colour, glow), at);
  }

  tube(path: readonly Triple[], radius: number, colour: string, glow = 0): void {
    this.add(
      wire(
        path.map(([x, y, height]) => ({ x, y, height })),
        radius,
      ),
      this.finish(colour, glow),
    );
  }

  plate(outline: readonly Point[], y: number, colour: string, glow = 0): void {
    this.add(upright(slab(outline, -0.004, 0.004)), this.finish(colour, glow), [0, y, 0]);
  }

  /** A tube along a line that faces the player, given as x and z. Its corners stay sharp. */
  edging(line: readonly Point[], radius: number, finish: Finish, y = 0): void {
    const path = new CurvePath<Vector3>();
    const corners = line.map((point) => new Vector3(point.x, y, point.y));
    for (const [index, corner] of corners.slice(1).entries())
      path.add(new LineCurve3(corners[index], corner));
    this.add(
      new TubeGeometry(
        path,
        line.length === 2 ? 1 : Math.ceil(path.getLength() / 0.022),
        radius,
        5,
      ),
      finish,
    );
  }

  finish(colour: string, glow: number): Finish {
    return glow >= NEON ? neon(colour, glow, this.lamp) : { colour, glow };
  }
}
