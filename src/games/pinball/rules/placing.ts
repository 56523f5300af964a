// How the lab moves and adds balls.
import { distance, type Point } from '../../../sim/math';
import { itemWithId, type Movable } from '../../../sim/movable';
import { OpenArea } from './check/open-area';
import { resetKickers } from './kickers';
import { NEVER } from './never';
import { TOP_SPEED } from './physics/limits';
import { serveBall, type PinballState } from './state';
import type { BuiltTable } from './table/build';
import { BALL_RADIUS_METRES, toPlan } from './table/units';

/** Balls that rest on each other overlap a little. */
const CLOSEST = 1.9 * BALL_RADIUS_METRES;

export function movableBall(table: BuiltTable): Movable<PinballState> {
  /** It is slow to make, and most runs never need it. */
  let area: OpenArea | undefined;

  function obstacle({ balls, threeBall }: PinballState, id: string, at: Point): string | null {
    const ball = itemWithId(balls, id);
    if (ball.place === 'saucer' && threeBall?.turn.isLocking) return 'the lock, which is taking it';
    const others = balls.filter((each) => each !== ball && each.place !== 'ramp');
    if (others.some((other) => distance(other, at) < CLOSEST)) return 'another ball';
    area ??= new OpenArea(table);
    return area.comesNear(toPlan(at)) ? null : 'a part of the table that is walled off';
  }

  return {
    topSpeed: TOP_SPEED,
    obstacle,
    falls: () => true,
    add: (state) => `ball-${serveBall(state).id}`,
    move(state, id, motion) {
      const ball = itemWithId(state.balls, id);
      Object.assign(ball, motion, { place: 'playfield', spin: 0, height: 0, shoves: 0 });
      ball.haunts = [];
      ball.orbit.enteredAt = NEVER;
      resetKickers(state);
    },
  };
}
