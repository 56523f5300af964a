// How a ghost steers and flies. The expert bot predicts the ghosts with this too, in longer steps.
import { cos, DEGREE, length, sin, type Point } from '../../../sim/math';
import { offset, shift, wrappedDistance } from './board';
import { isCommitted } from './bursts';
import type { ChompTuning } from './knobs';
import { levelOf } from './levels';
import { lead, chaseGoal, type Pieces } from './minds';
import { isOnBoard, type ChompState, type Ghost, type Phase } from './state';

/** Multiples of the ghost speed. */
export const PACE: Readonly<Record<Phase, number>> = {
  appearing: 0,
  eaten: 0,
  waking: 0.3,
  chasing: 1,
  signalling: 1,
  bursting: 2.7,
};

/** Of the knob alone, whatever the level. The last ghost left is the hardest to catch. */
const FLEEING = { together: 0.95, alone: 1.1 };

/** The cosine of the angle to its goal at which a ghost at rest sets off. */
const SETS_OFF = 0.7;

/** What ghosts can do in one step of some length. */
export interface Flight {
  seconds: number;
  /** Of the first ghost, and of the others. */
  speed: number;
  packSpeed: number;
  fleeingSpeed: number;
  /** The cosine and sine of the sharpest turn. */
  cosine: number;
  sine: number;
}

export function emptyFlight(): Flight {
  return { seconds: 0, speed: 0, packSpeed: 0, fleeingSpeed: 0, cosine: 1, sine: 0 };
}

/** It fills in `flight`, which a caller that asks in every tick can use again. */
export function flightOf(
  state: ChompState,
  tuning: ChompTuning,
  seconds: number,
  flight = emptyFlight(),
): Flight {
  const angle = tuning.ghostTurnRate * DEGREE * seconds;
  const speed = tuning.ghostSpeed * levelOf(state).ghostSpeed;
  let onBoard = 0;
  for (const ghost of state.ghosts) if (isOnBoard(ghost)) onBoard++;
  flight.seconds = seconds;
  flight.speed = speed;
  flight.packSpeed = speed * levelOf(state).packShare;
  flight.fleeingSpeed = tuning.ghostSpeed * (onBoard === 1 ? FLEEING.alone : FLEEING.together);
  flight.cosine = cos(angle);
  flight.sine = sin(angle);
  return flight;
}

/** Every burst is equally fast, so that one sidestep suits them all. */
function cruisingSpeed({ mind, phase }: Ghost, flight: Flight): number {
  const leads = mind === 'chaser' || mind === 'person';
  return leads || phase === 'bursting' ? flight.speed : flight.packSpeed;
}

function turnToward({ heading }: Ghost, goal: Point, { cosine, sine }: Flight): void {
  const size = length(goal.x, goal.y);
  if (size === 0) return;
  let { x, y } = goal;
  if (heading.x * x + heading.y * y < cosine * size) {
    const turn = heading.x * y - heading.y * x < 0 ? -sine : sine;
    x = heading.x * cosine - heading.y * turn;
    y = heading.x * turn + heading.y * cosine;
  }
  const turnedSize = length(x, y);
  heading.x = x / turnedSize;
  heading.y = y / turnedSize;
}

/** A burst is aimed during its signal, and then flies straight. */
export function goalOf(ghost: Ghost, pieces: Pieces, isFrightened: boolean, flight: Flight): Point {
  const { hero } = pieces;
  if (isFrightened) return offset(hero, ghost);
  if (ghost.phase !== 'signalling') return chaseGoal(ghost, pieces);
  return lead(ghost, hero, wrappedDistance(ghost, hero) / (flight.speed * PACE.bursting));
}

/** Returns whether it crossed an edge. `drift` is in m/s up the board. */
export function fly(
  ghost: Ghost,
  goal: Point,
  isFrightened: boolean,
  flight: Flight,
  drift: number,
): boolean {
  const { phase, heading } = ghost;
  if (!isCommitted(ghost)) turnToward(ghost, goal, flight);
  // A person's ghost stops without a key, and from rest it turns on the spot before it sets off.
  const isAimed =
    heading.x * goal.x + heading.y * goal.y > (ghost.speed === 0 ? SETS_OFF : -Infinity);
  const isResting =
    ghost.mind === 'person' && phase !== 'bursting' && (!isAimed || (goal.x === 0 && goal.y === 0));
  const isFleeing = isFrightened && phase === 'chasing';
  const speed = isResting
    ? 0
    : isFleeing
      ? flight.fleeingSpeed
      : cruisingSpeed(ghost, flight) * PACE[phase];
  ghost.speed = speed;
  return shift(
    ghost,
    heading.x * speed * flight.seconds,
    (heading.y * speed + drift) * flight.seconds,
  );
}
