// Where a ball is, as seen from a flipper at rest.
import { itemAt } from '../../../../sim/data';
import { cos, distance, sin, type Point } from '../../../../sim/math';
import type { Flipper, Table } from '../table/table';

export interface Bat extends Flipper {
  /** Unit vectors: from the pivot to the tip, and out of the face that shoots. */
  axis: Point;
  face: Point;
  /** Any flipper but the lowest of its side. */
  isUpper: boolean;
}

/** A ball this far below the lowest pivot is lost, in metres. */
const PAST_SAVING = 0.035;

/** What a bot knows of a table, all of it read from the parts. */
export interface Bats {
  all: readonly Bat[];
  main: readonly Bat[];
  upper: readonly Bat[];
  /** The height below which no flipper can reach a ball. */
  floor: number;
}

export function batsOf({ flippers, mainFlippers }: Table): Bats {
  const all = flippers.map((flipper) => {
    const { side, restLift } = flipper;
    const [sine, cosine] = [sin(restLift), cos(restLift)];
    return {
      ...flipper,
      axis: { x: -side * cosine, y: sine },
      face: { x: side * sine, y: cosine },
      isUpper: !mainFlippers.includes(flipper),
    };
  });
  const main = mainFlippers.map(({ index }) => itemAt(all, index));
  const upper = all.filter(({ isUpper }) => isUpper);
  return {
    all,
    main,
    upper,
    floor: Math.min(1, ...main.map(({ pivot }) => pivot.y)) - PAST_SAVING,
  };
}

export function alongBat({ x, y }: Point, { pivot, axis }: Bat): number {
  return (x - pivot.x) * axis.x + (y - pivot.y) * axis.y;
}

export function aboveBat({ x, y }: Point, { pivot, face }: Bat): number {
  return (x - pivot.x) * face.x + (y - pivot.y) * face.y;
}

/** There must be one. */
export function nearestBat(point: Point, bats: readonly Bat[]): Bat {
  let nearest = itemAt(bats, 0);
  for (const bat of bats)
    if (distance(point, bat.pivot) < distance(point, nearest.pivot)) nearest = bat;
  return nearest;
}
