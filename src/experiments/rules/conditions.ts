// One watcher for each kind of condition. It sees every tick until it has a finding.
import { DEGREE, distance, length, type Point } from '../../sim/math';
import { nearestOnSegment } from '../../sim/shapes';
import { TICK_SECONDS } from '../../sim/time';
import type { Condition, ConditionOf } from './schema';
import {
  countOf,
  restTimer,
  triggerFor,
  type Move,
  type Observation,
  type Reading,
} from './triggers';
import { figure, missOf, type Quantity, type Units } from './units';

export interface Finding {
  isMet: boolean;
  /** Why not, for the player. */
  reason: string;
  /** How far from perfect it was, in the file's units. Null if nothing was measured. */
  error: number | null;
  place: Point | null;
}

export interface Watcher {
  see(observation: Observation): Finding | null;
  /** When time is up. */
  finish(): Finding;
}

/** The words for too little, and too much. */
const EXCESS: Record<Quantity, readonly [string, string]> = {
  x: ['too far left', 'too far right'],
  y: ['too low', 'too high'],
  vx: ['too fast to the left', 'too fast to the right'],
  vy: ['too fast downward', 'too fast upward'],
  speed: ['too slowly', 'too fast'],
  seconds: ['too soon', 'too late'],
  angle: ['too far clockwise', 'too far anticlockwise'],
};
const MET: Finding = { isMet: true, reason: '', error: null, place: null };

function failure(reason: string, place: Point | null = null): Finding {
  return { isMet: false, reason, error: null, place };
}

function valueOf(quantity: Quantity, { body, tick }: Reading): number {
  if (quantity === 'seconds') return tick * TICK_SECONDS;
  if (quantity === 'angle') return (body.angle ?? 0) / DEGREE;
  return quantity === 'speed' ? length(body.vx, body.vy) : body[quantity];
}

/** The middle of a band, or the limit of one that is open on one side. */
function idealOf({ min, max }: ConditionOf<'measure'>): number {
  return ((min ?? max ?? 0) + (max ?? min ?? 0)) / 2;
}

function watchMeasure(condition: ConditionOf<'measure'>, units: Units): Watcher {
  const { body, when, of, min = -Infinity, max = Infinity, say } = condition;
  const { under = EXCESS[of][0], over = EXCESS[of][1] } = condition;
  const trigger = triggerFor(when);
  const finish = (): Finding => failure(condition.never ?? 'It never got there');
  return {
    finish,
    see(observation) {
      const move = observation.move(body);
      if (!move) return null;
      const reading = trigger(move, observation);
      if (!reading) return move.now ? null : finish();
      const value = valueOf(of, reading);
      const error = Math.abs(value - idealOf(condition));
      return {
        isMet: value >= min && value <= max,
        reason: `${say} ${missOf(error, units[of])} ${value < min ? under : over}`,
        error,
        place: of === 'angle' ? null : { x: reading.body.x, y: reading.body.y },
      };
    },
  };
}

/** The nearest that a body has come to a place. */
class Approach {
  place: Point | null = null;
  distance = Infinity;

  constructor(private readonly target: Point) {}

  /** Returns whether this move came nearer. */
  note({ from, to }: Move): boolean {
    const place = nearestOnSegment(from, to, this.target);
    const span = distance(place, this.target);
    if (span >= this.distance) return false;
    this.place = place;
    this.distance = span;
    return true;
  }

  /** Such as "3.1 cm too low". */
  describe(units: Units): string {
    const { place, target } = this;
    const offset = { x: (place?.x ?? 0) - target.x, y: (place?.y ?? 0) - target.y };
    const axis = Math.abs(offset.x) > Math.abs(offset.y) ? 'x' : 'y';
    return `${missOf(this.distance, units.x)} ${EXCESS[axis][offset[axis] < 0 ? 0 : 1]}`;
  }
}

function watchReach(condition: ConditionOf<'reach'>, units: Units): Watcher {
  const { body, radius, rests, say } = condition;
  const restOf = restTimer();
  const approach = new Approach(condition);
  const finding = (): Finding => ({
    isMet: approach.distance <= radius,
    reason: `${say} ${approach.describe(units)}`,
    error: approach.distance,
    place: approach.place,
  });
  const finish = (): Finding =>
    approach.place ? finding() : failure(rests ? 'It never came to rest' : 'It never set off');
  return {
    finish,
    see(observation) {
      const move = observation.move(body);
      if (!move) return null;
      if (rests) {
        if (!move.now) return finish();
        if (!restOf(move.to, observation.ticks)) return null;
        approach.note(move);
        return finding();
      }
      // It is judged where it is nearest, which is known once it begins to leave.
      const hasPassed = !approach.note(move) && approach.distance <= radius;
      return hasPassed || !move.now ? finding() : null;
    },
  };
}

function watchCount({ event, times, say, aim }: ConditionOf<'count'>, units: Units): Watcher {
  const approach = aim && new Approach(aim);
  let count = 0;
  return {
    see(observation) {
      const move = aim && observation.move(aim.body);
      if (move) approach?.note(move);
      count += countOf(observation.events, event);
      return count >= times ? MET : null;
    },
    finish() {
      const reason = times === 1 ? say : `${count > 0 ? 'Only ' : ''}${count} of ${times} ${say}`;
      if (!approach?.place) return failure(reason);
      return failure(`${reason}: ${approach.describe(units)}`, approach.place);
    },
  };
}

function watchAvoid({ event, say }: ConditionOf<'avoid'>, units: Units): Watcher {
  return {
    see: ({ events, ticks: tick }) =>
      countOf(events, event) > 0
        ? failure(`${say} after ${figure(tick * TICK_SECONDS, units.seconds)}`)
        : null,
    finish: () => MET,
  };
}

export function watcherFor(condition: Condition, units: Units): Watcher {
  switch (condition.kind) {
    case 'measure':
      return watchMeasure(condition, units);
    case 'reach':
      return watchReach(condition, units);
    case 'count':
      return watchCount(condition, units);
    case 'avoid':
      return watchAvoid(condition, units);
  }
}
