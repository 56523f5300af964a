import type { BufferGeometry, Material, Vector4 } from 'three';
import { Instances } from '../../../render/modelling/instances';
import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import { FIELD, HALF_HEIGHT, HALF_WIDTH } from '../rules/board';

/** Instances that are drawn on both sides of an edge while they cross, and on all four of a corner. */
export class WrappedInstances extends Instances {
  private readonly values: Vector4[];
  private readonly record: Float32Array;

  /** `add` copies the vectors of `attributes`, but for the first's x and y, which are its place. */
  constructor(
    count: number,
    attributes: Record<string, Vector4>,
    material: Material,
    shape?: BufferGeometry,
  ) {
    super(4 * count, Object.keys(attributes), material, shape);
    this.values = Object.values(attributes);
    this.record = new Float32Array(4 * this.values.length);
  }

  /** `reach` is how far it spreads from its place. */
  add({ x, y }: Point, reach: number): void {
    const { values, record } = this;
    for (let index = 0; index < values.length; index++)
      itemAt(values, index).toArray(record, 4 * index);
    const columns = Math.abs(x) + reach > HALF_WIDTH ? 2 : 1;
    const rows = Math.abs(y) + reach > HALF_HEIGHT ? 2 : 1;
    for (let column = 0; column < columns; column++) {
      for (let row = 0; row < rows; row++) {
        record[0] = x - Math.sign(x) * column * FIELD.width;
        record[1] = y - Math.sign(y) * row * FIELD.height;
        this.putAll(record);
      }
    }
  }
}
