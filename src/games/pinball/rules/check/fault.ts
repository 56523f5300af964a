import type { Point } from '../../../../sim/math';
import type { PlacedPart } from '../table/build';

export type FaultKind =
  'rule' | 'escape' | 'gap' | 'trap' | 'plunge' | 'flipper' | 'unreachable' | 'endless';

/** Its place is in the file's millimetres. */
export interface Fault extends Point {
  kind: FaultKind;
  message: string;
}

/** Faults of one kind that are nearer than this are one. */
export const SAME_PLACE = 25;

export function fault(kind: FaultKind, { x, y }: Point, message: string): Fault {
  return { kind, x: Math.round(x) + 0, y: Math.round(y) + 0, message };
}

/** Such as `the bumper "top"`, or `the wall at parts[3]`. */
export function describePart(part: PlacedPart | null | undefined): string {
  if (!part || part.isFixed) return 'the cabinet';
  return part.id.startsWith('#')
    ? `the ${part.kind} at parts[${part.id.slice(1)}]`
    : `the ${part.kind} "${part.id}"`;
}
