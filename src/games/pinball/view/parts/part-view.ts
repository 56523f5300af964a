// What a kind of part provides to be seen. `rules/parts/` has how it plays.
import { DEGREE, TAU, type Point } from '../../../../sim/math';
import { angleOf, polar } from '../../../../render/modelling/outlines';
import type { BuiltTable, PartOf } from '../../rules/table/build';
import type { Kind } from '../../rules/table/schema';
import type { Line } from '../../rules/table/units';
import type { Footprint } from '../layout/layout';
import type { SceneBuilder } from '../scene-builder';
import type { Lane, Theme } from '../../themes/theme';

export type InsertPlace = Point &
  Partial<Pick<PartOf<'insert'>, 'shape' | 'size' | 'angle' | 'label'>>;

export interface PartView<Name extends Kind> {
  footprints?(part: PartOf<Name>, table: BuiltTable): Footprint[];
  /** Places for its insert if the file gives it none, best first. */
  inserts?(part: PartOf<Name>): InsertPlace[];
  /** The lanes that it lies in: a place in each, and the way that a ball goes. */
  lanes?(part: PartOf<Name>): { at: Point; heading: number; use: Lane['use'] }[];
  build?(builder: SceneBuilder, part: PartOf<Name>, theme: Theme): void;
}

/** Square to a line, the way that counts as forward. */
export function forwardOf({ from, to }: Line): number {
  return angleOf(from, to) + TAU / 4;
}

/** Square to a line, the way that leads up the table. */
export function upwardOf(line: Line): number {
  return forwardOf(line) + (line.from.x <= line.to.x ? 0 : Math.PI);
}

/** Arrows on the way to a shot, for a ball that comes along `heading`: a large one, or else a small one. */
export function arrowsTo(at: Point, heading: number): InsertPlace[] {
  const angle = ((heading - TAU / 4) / DEGREE) % 360;
  return (['shot', 'arrow'] as const).flatMap((shape) =>
    [42, 56, 74, 96].map((gap) => ({
      ...polar(at, -gap, heading),
      shape,
      size: shape === 'shot' ? 15 : 11,
      angle,
    })),
  );
}
