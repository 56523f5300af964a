// How a ghost looks in each phase.
import { Color, MathUtils } from 'three';
import { TICK_SECONDS } from '../../../../sim/time';
import { WARNING_TICKS } from '../../rules/power';
import { isFading } from '../../rules/rush/feast';
import { APPEARING_TICKS } from '../../rules/rush/hunters';
import type { Ghost, Phase, RushState } from '../../rules/rush/state';
import { SETTLING_TICKS, WAKING_TICKS } from '../../rules/rush/train';
import { EDIBLE_COLOUR, HUNTER_COLOUR, trainColour } from './colours';
import type { Moment } from './layers';

/** For face.glsl. */
export const FACES = { ASLEEP: 0, STARTLED: 1, MEEK: 2, FIERCE: 3, FRIGHTENED: 4 };

export interface Look {
  colour: Color;
  face: number;
  solidity: number;
  /** From 0 to 1: deep in colour, with no white highlights, and with dark eyes. */
  subdued: number;
  /** How far its arms are raised. */
  arms: number;
  height: number;
  stretch: number;
  roll: number;
}

const FRIGHT_PLACES_A_SECOND = 70;
const GREY = new Color(0.36, 0.42, 0.75);
const PALE = new Color(0.72, 0.8, 1.35);
const EDIBLE = new Color(EDIBLE_COLOUR);
const HUNTER = new Color(HUNTER_COLOUR);

/** How many places down the train the orb's fright has run. All at once, it would be a flash. */
export function frightenedCount(moment: Moment): number {
  return moment.since('power') * FRIGHT_PLACES_A_SECOND;
}

function hardened(look: Look, { age }: Ghost): void {
  const fresh = Math.max(0, 1 - age * TICK_SECONDS * 5);
  look.colour.lerp(PALE, 0.3 * fresh);
  look.stretch += 0.2 * fresh;
}

/** Each changes the look of a ghost that is solid, fierce and in its own colour. */
const PHASES: Record<Phase, (look: Look, ghost: Ghost, moment: Moment) => void> = {
  asleep(look, { id, age }, { time }) {
    look.colour.copy(GREY);
    look.face = FACES.ASLEEP;
    look.solidity = Math.min(1, (age + 1) / SETTLING_TICKS);
    look.arms = -0.7;
    look.height = 0.55;
    look.stretch = 0.82 + 0.04 * Math.sin(time * 2 + id);
    look.roll = id % 2 ? 0.25 : -0.25;
  },
  waking(look, { age }) {
    const jump = Math.sin(Math.PI * Math.min(1, age / WAKING_TICKS) ** 0.6);
    look.colour.lerpColors(GREY, PALE, 0.7);
    look.face = FACES.STARTLED;
    look.arms = 1.2;
    look.height += 0.7 * jump;
    look.stretch = 1 + 0.25 * jump;
  },
  joining(look) {
    look.colour.lerp(PALE, 0.65);
    look.face = FACES.MEEK;
    look.arms = -0.3;
  },
  following: hardened,
  away(look) {
    look.solidity = 0;
  },
  appearing(look, { age }) {
    look.colour.lerp(PALE, 0.3).multiplyScalar(1.5);
    look.face = FACES.ASLEEP;
    look.solidity = 0.5 * Math.min(1, 0.3 + age / APPEARING_TICKS);
  },
  hunting: hardened,
  fleeing(look, { id, place }, moment) {
    if ((place ?? 0) > frightenedCount(moment)) return;
    const { state, time } = moment;
    // Its own colour swells back at each warning, fewer than three times a second.
    const beat = Math.sin((Math.PI * state.power) / WARNING_TICKS) ** 2;
    look.colour.lerp(EDIBLE, isFading(state) ? 1 - 0.8 * MathUtils.smoothstep(beat, 0.2, 0.9) : 1);
    look.face = FACES.FRIGHTENED;
    look.subdued = Math.max(0.55, look.subdued);
    look.arms = 1.1;
    look.stretch = 0.92;
    look.roll = 0.07 * Math.sin(time * 15 + id);
  },
};

/** The train's length, in which a ghost that is waking counts in part, so that colours shift smoothly. */
export function shownLength({ train, ghosts }: RushState): number {
  let length = train;
  for (const { phase, age } of ghosts)
    if (phase === 'waking') length -= Math.max(0, 1 - age / WAKING_TICKS);
  return length;
}

/** `length` is the train's, as shown. The result is written to `look`. */
export function lookOf(
  ghost: Ghost,
  moment: Moment,
  length: number,
  crowding: number,
  look: Look,
): Look {
  // One wave of hops runs down the line.
  const step = moment.time * 7 - (ghost.place ?? ghost.id) * 1.25;
  if (ghost.isHunter) look.colour.copy(HUNTER);
  else trainColour(ghost.place ?? 0, length, look.colour);
  look.subdued = crowding;
  look.face = FACES.FIERCE;
  look.solidity = 1;
  look.arms = 0.4;
  look.height = (ghost.isHunter ? 1 : 0.78) + 0.04 * Math.sin(step);
  look.stretch = 1 + 0.05 * Math.sin(step);
  look.roll = 0.1 * Math.cos(step);
  PHASES[ghost.phase](look, ghost, moment);
  return look;
}
