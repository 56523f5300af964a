// Shows a table's present parts with models that were built for an earlier one, wherever they differ only in place.
import type { Object3D } from 'three';
import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import { sideOf } from '../../rules/parts/flipper';
import { moved, placesOf } from '../model/geometry';
import type { PartSource } from '../model/source';
import type { AnchoredBuilder } from './anchored-builder';

interface Look {
  /** The same for parts that one model would do for. */
  shape: string;
  at: Point;
}

const looks = new WeakMap<PartSource, Look>();

function lookOf(part: PartSource): Look {
  const known = looks.get(part);
  if (known) return known;
  const at = itemAt(placesOf(part), 0);
  // Paint cannot be moved, so its place is part of its shape.
  const isPaint = part.kind === 'text' || part.model === 'medallion';
  const placed = isPaint ? part : moved(part, { x: -at.x, y: -at.y });
  const side = part.kind === 'flipper' && sideOf(part);
  const look = { shape: JSON.stringify({ ...placed, side, id: 0, name: 0 }), at };
  looks.set(part, look);
  return look;
}

export class PartPool {
  private readonly models: (Look & { anchor: Object3D })[];

  /** `parts` are those of the builder's table, as they are written. */
  constructor({ anchors, table }: AnchoredBuilder, parts: readonly PartSource[]) {
    this.models = parts.map((part, index) => ({
      ...lookOf(part),
      anchor: anchors.get(itemAt(table.parts, index)) as Object3D,
    }));
  }

  /** Hides the models that are left over, and returns the parts that have none. */
  place(parts: readonly PartSource[]): PartSource[] {
    const free = new Map<string, typeof this.models>();
    for (const model of this.models) {
      free.set(model.shape, [...(free.get(model.shape) ?? []), model]);
      model.anchor.scale.setScalar(0);
    }
    const takes = (part: PartSource, mustStay: boolean): boolean => {
      const { shape, at } = lookOf(part);
      const models = free.get(shape) ?? [];
      const index = models.findIndex(
        (each) => !mustStay || (each.at.x === at.x && each.at.y === at.y),
      );
      const [model] = index < 0 ? [] : models.splice(index, 1);
      model?.anchor.position.set(at.x - model.at.x, at.y - model.at.y, 0);
      model?.anchor.scale.setScalar(1);
      return model !== undefined;
    };
    // Those that have not moved come first, to keep the models whose shadows and lamps are there.
    const left = parts.filter((part) => !takes(part, true)).filter((part) => !takes(part, false));
    for (const { anchor } of this.models) anchor.updateMatrix();
    return left;
  }
}
