// The things that a rule can ask the player to hit, and the events that say one was hit.
import type { EventType, PinballEvent } from '../events';

export const RAMPS = ['warp', 'nova'] as const;
export const STANDUPS = ['targetI', 'targetO', 'targetN'] as const;
export const LANES = ['laneS', 'laneU', 'laneN'] as const;
/** Those with an arrow on the playfield, from left to right. */
export const MAJOR_SHOTS = ['orbit', 'warp', 'jet', 'saucer', 'bumpers', 'nova'] as const;
/** Those that bring the ball back to a flipper. */
export const LOOPS = ['orbit', 'warp', 'nova'] as const;

export type MajorShot = (typeof MAJOR_SHOTS)[number];
export type Shot = MajorShot | (typeof STANDUPS)[number] | (typeof LANES)[number] | 'spinner';

export const SHOT_NAMES: Readonly<Record<MajorShot, string>> = {
  orbit: 'left orbit',
  warp: 'left ramp',
  jet: 'jet targets',
  saucer: 'saucer',
  bumpers: 'bumpers',
  nova: 'right ramp',
};

/** One shot for all the parts that send an event, or one for each. */
const SHOTS: Partial<Record<EventType, Shot | readonly Shot[]>> = {
  orbit: 'orbit',
  spinner: 'spinner',
  dropTarget: 'jet',
  saucerCatch: 'saucer',
  bumper: 'bumpers',
  rampMade: RAMPS,
  standup: STANDUPS,
  rollover: LANES,
};

export function shotOf({ type, index }: PinballEvent): Shot | undefined {
  const shots = SHOTS[type];
  return typeof shots === 'object' ? shots[index] : shots;
}

export function isAmong(shots: readonly Shot[], shot: Shot | undefined): boolean {
  return shot !== undefined && shots.includes(shot);
}
