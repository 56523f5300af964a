// What a bot knows of the ball: where it was one reaction time ago, and what follows from that.
import { copyInto, itemAt } from '../../../../sim/data';
import { isOnMagnet } from '../parts/magnet';
import { isInPlungerLane, type Ball, type MagnetState, type PinballState } from '../state';
import type { Solid, Table } from '../table/table';
import { BALL_RADIUS_METRES } from '../table/units';
import type { Bats } from './bat';

export interface Sighting {
  /** False while there is no ball on the playfield. */
  seen: boolean;
  x: number;
  y: number;
  vx: number;
  vy: number;
  spin: number;
  id: number;
  /** What the magnets were doing then. */
  magnets: MagnetState[];
}

const GUESS_STEPS = 30;
/** A wall that comes this near to a flipper's pivot, in metres, is its guide. */
const GUIDE_GAP = 0.015;
const ATTENTION_SECONDS = 0.15;

export function emptySighting(): Sighting {
  return { seen: false, x: 0, y: 0, vx: 0, vy: 0, spin: 0, id: 0, magnets: [] };
}

/** A ring of sightings, one a tick, just long enough for the delay. */
export function createSightings(delay: number): Sighting[] {
  return Array.from({ length: delay + 1 }, emptySighting);
}

export function sightingAt(sightings: readonly Sighting[], tick: number): Sighting {
  return itemAt(sightings, (tick + sightings.length) % sightings.length);
}

export class Sight {
  private readonly guides = new Set<Solid>();
  private readonly clearance = { normalX: 0, normalY: 0, distance: 0 };

  constructor(
    private readonly table: Table,
    private readonly bats: Bats,
  ) {
    const { clearance } = this;
    for (const { pivot } of bats.all)
      for (const { shape, solid } of table.colliders.near(pivot))
        if (shape.measure(pivot, clearance) && clearance.distance < GUIDE_GAP)
          this.guides.add(solid);
  }

  /** A bot watches one ball at a time: the one that will need a flipper soonest. */
  watch(sightings: readonly Sighting[], state: PinballState): void {
    const sighting = sightingAt(sightings, state.tick);
    sighting.seen = false;
    copyInto(sighting.magnets, state.magnets);
    let least = Infinity;
    for (const ball of state.balls) {
      if (ball.place !== 'playfield' || this.distanceToFlip(state, ball) > least) continue;
      least = this.distanceToFlip(state, ball);
      sighting.seen = true;
      sighting.id = ball.id;
      sighting.x = ball.x;
      sighting.y = ball.y;
      sighting.vx = ball.vx;
      sighting.vy = ball.vy;
      sighting.spin = ball.spin;
    }
  }

  /**
   * Carries a sighting on for `seconds`. A player knows that a ball falls, and that it follows a
   * guide round to the flipper, but learns of every bounce only by seeing it.
   */
  extrapolate(from: Sighting, seconds: number, gravity: number, guess: Sighting): void {
    const { clearance } = this;
    Object.assign(guess, from);
    if (isOnMagnet(from, from)) return;
    const step = seconds / GUESS_STEPS;
    for (let count = 0; count < GUESS_STEPS; count++) {
      guess.vy -= gravity * step;
      guess.x += guess.vx * step;
      guess.y += guess.vy * step;
      for (const { shape, solid } of this.table.colliders.near(guess)) {
        if (!this.guides.has(solid) || !shape.measure(guess, clearance)) continue;
        const { normalX, normalY, distance } = clearance;
        const overlap = BALL_RADIUS_METRES - distance;
        const inward = guess.vx * normalX + guess.vy * normalY;
        if (overlap <= 0 || inward >= 0) continue;
        guess.x += normalX * overlap;
        guess.y += normalY * overlap;
        guess.vx -= normalX * inward;
        guess.vy -= normalY * inward;
      }
    }
  }

  /** How far a ball is from needing a flipper, in metres. One that is past saving never will. */
  private distanceToFlip(state: PinballState, ball: Ball): number {
    if (ball.y < this.bats.floor || isInPlungerLane(ball)) return 10;
    if (isOnMagnet(state, ball)) return 5;
    return ball.y + ball.vy * ATTENTION_SECONDS;
  }
}
