// Each ball that is on its own follows its exact flight. The solver takes those that rest or meet.
import { itemAt } from '../../../../sim/data';
import { distance, length } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { handleHit } from '../hits';
import { CONTACT_MARGIN } from '../physics/limits';
import { createSurfaces, tuneSurfaces } from '../physics/surfaces';
import { Physics } from '../physics/world';
import type { Ball } from '../state';
import type { Table, Tick } from '../table/table';
import { BALL_RADIUS_METRES } from '../table/units';
import { fly, type Flight } from './flight';

const TOUCHING = 2 * BALL_RADIUS_METRES;

/** Takes away the flights that another ball may cut short, and then any that those could reach. */
function groundCrowded(balls: readonly Ball[], flights: Map<Ball, Flight>): void {
  const solved = balls.filter((ball) => !flights.has(ball));
  // A collision can pass the fastest one's speed to any other.
  const fastest = Math.max(0, ...solved.map(({ vx, vy }) => length(vx, vy)));
  const reach = TOUCHING + CONTACT_MARGIN + fastest * TICK_SECONDS;
  const crowded = [...flights].filter(([ball, { track }]) =>
    balls.some((other) => {
      const its = flights.get(other)?.track;
      const meets = (at: Flight['track'][number], step: number): boolean =>
        its ? distance(at, itemAt(its, step)) < TOUCHING : distance(at, other) < reach;
      return other !== ball && track.some(meets);
    }),
  );
  for (const [ball] of crowded) flights.delete(ball);
  if (crowded.length > 0) groundCrowded(balls, flights);
}

export class SandboxPhysics {
  private readonly surfaces = createSurfaces();
  private readonly solver: Physics;

  constructor(table: Table) {
    this.solver = new Physics(table, handleHit, this.surfaces);
  }

  move(tick: Tick): void {
    const { surfaces } = this;
    const { state, table, tuning } = tick;
    tuneSurfaces(surfaces, tuning);
    surfaces.ball.restitution = tuning.elasticity;
    const flights = new Map<Ball, Flight>();
    for (const ball of state.balls) {
      const flight = fly(table, surfaces, tuning.gravity, ball);
      if (flight) flights.set(ball, flight);
    }
    groundCrowded(state.balls, flights);

    for (const [ball, { end, hits }] of flights) {
      for (const { at, solid, speed } of hits)
        handleHit(tick, { ...ball, x: at.x, y: at.y }, solid, speed);
      Object.assign(ball, end);
    }
    const balls = state.balls.filter((ball) => !flights.has(ball));
    if (balls.length > 0)
      this.solver.move({ ...tick, state: { ...state, balls }, tuning: { ...tuning, scatter: 0 } });
  }
}
