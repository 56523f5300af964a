// Judges a ball's path against the table's file, without the colliders that are on trial.
import { itemAt } from '../../../../sim/data';
import { crossing, DEGREE, distance, rotated, type Point } from '../../../../sim/math';
import { flipperAngle } from '../parts/flipper';
import type { Ball } from '../state';
import { partsOf } from '../table/build';
import { HALF_WIDTH, LENGTH } from '../table/cabinet';
import { metres, toField, toPlan } from '../table/units';
import type { Barrier } from './barriers';
import { describePart } from './fault';
import type { TableRun } from './table-run';

/** The centre of the arch. */
const ARCH = { x: 0, y: 700 };
const PIVOT = { x: 0, y: 0 };

export function isInCabinet(point: Point, margin = 0): boolean {
  const limit = HALF_WIDTH - margin;
  return (
    Math.abs(point.x) < limit &&
    point.y < LENGTH &&
    (point.y < ARCH.y || distance(point, ARCH) < limit)
  );
}

/** Returns a function to call after each tick. It names what the ball just went through, if any. */
export function watchForPassThrough(game: TableRun, ball: Ball = game.ball): () => string | null {
  const { table, area } = game.subject;
  /** What turns about a pivot. */
  const arms = [
    ...table.flippers.map((flipper) => ({
      ...flipper,
      name: 'a flipper',
      angle: () => flipperAngle(game.state, flipper),
    })),
    ...partsOf(table, 'diverter').map((blade) => ({
      pivot: toField(blade),
      length: metres(blade.length),
      name: describePart(blade),
      angle: () =>
        (90 + blade.angle + blade.swing * itemAt(game.state.diverters, blade.index).swing) * DEGREE,
    })),
  ];
  const look = (): { at: Point; onArms: Point[]; isRolling: boolean; down: boolean[] } => ({
    at: toPlan(ball),
    // As seen from each arm: x along its axis, y across.
    onArms: arms.map(({ pivot, angle }) => rotated(ball.x - pivot.x, ball.y - pivot.y, -angle())),
    isRolling: ball.place === 'playfield',
    down: [...game.state.dropTargetsDown],
  });
  let last = look();
  return () => {
    const [was, now] = [last, (last = look())];
    if (!now.isRolling) return null;
    if (!isInCabinet(now.at)) return 'the cabinet';
    if (!was.isRolling) return null;
    const isCrossed = ({ from, to, radius, part }: Barrier): boolean => {
      if (part?.kind === 'flipper' || part?.kind === 'diverter') return false;
      if (part?.kind === 'drop-target' && (was.down[part.index] || now.down[part.index]))
        return false;
      if (from === to) return distance(from, now.at) < radius;
      return crossing(was.at, now.at, from, to) !== 0;
    };
    const crossed = area.barriers.near(now.at).find(isCrossed);
    if (crossed) return describePart(crossed.part);
    const arm = arms.find(
      ({ length }, index) =>
        crossing(itemAt(was.onArms, index), itemAt(now.onArms, index), PIVOT, {
          x: length,
          y: 0,
        }) !== 0,
    );
    return arm?.name ?? null;
  };
}
