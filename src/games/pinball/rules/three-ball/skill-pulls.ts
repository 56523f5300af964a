// Which pull of the plunger reaches each skill shot. That depends on the tuning in no simple way, so
// it is found by playing plunges with the real rules.
import { itemAt } from '../../../../sim/data';
import { emptyInput } from '../../../../sim/input';
import { ticks } from '../../../../sim/time';
import { ACTIONS } from '../actions';
import type { PinballEvent } from '../events';
import type { PinballTuning } from '../knobs';
import { startState } from '../start';
import { PinballStepper } from '../stepper';
import { makes } from '../table/shots';
import type { Table } from '../table/table';
import { decidesSkillShot } from './skill-shot';

/** The middle of each arrow in the plunger's lane, and the plunger's stop. */
export const PULLS = [
  { pull: 0.05, words: 'with a tap' },
  { pull: 0.15, words: 'a sixth' },
  { pull: 0.25, words: 'a quarter' },
  { pull: 0.35, words: 'a third' },
  { pull: 0.45, words: 'under half' },
  { pull: 0.55, words: 'over half' },
  { pull: 0.65, words: 'two thirds' },
  { pull: 0.75, words: 'three fourths' },
  { pull: 0.85, words: 'five sixths' },
  { pull: 0.95, words: 'nearly fully' },
  { pull: 1, words: 'all the way' },
] as const;

interface SkillPull {
  /** In `PULLS`. */
  index: number;
  /** Whether it reaches the shot more often than not. */
  isLikely: boolean;
}

/** By shot. Null for one that no plunge reached. */
export type SkillPulls = readonly (SkillPull | null)[];

/** Those that the file gives for the default tuning, so that ordinary play need not search. */
export function storedSkillPulls({ rules }: Table): SkillPulls | undefined {
  return rules.skillShot?.pulls?.map((stored) => {
    const errors = PULLS.map(({ pull }) => Math.abs(pull - stored));
    return { index: errors.indexOf(Math.min(...errors)), isLikely: true };
  });
}

const TRIES = 12;
/** A hand lets go up to this far from the pull that it means, except at the plunger's stop. */
const SLIP = 0.03;
/** Of two pulls that are about as good, the one whose neighbours reach the shot too is easier. */
const NEIGHBOURS_WEIGHT = 0.1;
const LONGEST_PLUNGE = ticks(15);
const TICKS_BETWEEN_YIELDS = 24;

/** It takes up to a second, so it yields wherever it may be put aside. */
export function* findSkillPulls(table: Table, tuning: PinballTuning): Generator<void, SkillPulls> {
  const stepper = new PinballStepper(table);
  const shots = table.rules.skillShot?.shots ?? [];
  const hits = shots.map(() => PULLS.map(() => 0));
  for (const [index, { pull }] of PULLS.entries()) {
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const slip = pull < 1 ? SLIP * ((2 * attempt) / (TRIES - 1) - 1) : 0;
      const event = yield* plunge(table, stepper, tuning, pull + slip, index * TRIES + attempt);
      const counts = event && hits[shots.findIndex((shot) => makes(table, event, shot))];
      if (counts) counts[index] = itemAt(counts, index) + 1;
    }
  }
  return hits.map(bestPull);
}

/** Returns the event that would decide a skill shot. */
function* plunge(
  table: Table,
  stepper: PinballStepper,
  tuning: PinballTuning,
  pull: number,
  seed: number,
): Generator<void, PinballEvent | undefined> {
  const state = startState(table, { seed, mode: 'one-ball' });
  const inputs = [emptyInput(ACTIONS)];
  let deciding: PinballEvent | undefined;
  const note = (event: PinballEvent): void => {
    if (decidesSkillShot(table, event)) deciding ??= event;
  };
  state.plunger.pull = pull;
  for (let tick = 0; tick < LONGEST_PLUNGE; tick++) {
    stepper.step(state, inputs, tuning, note);
    if (deciding) break;
    if (tick % TICKS_BETWEEN_YIELDS === 0) yield;
  }
  return deciding;
}

function bestPull(counts: readonly number[]): SkillPull | null {
  const worths = counts.map(
    (count, index) =>
      count &&
      count + NEIGHBOURS_WEIGHT * ((counts[index - 1] ?? 0) + (counts[index + 1] ?? count)),
  );
  const index = worths.indexOf(Math.max(...worths));
  const count = itemAt(counts, index);
  return count > 0 ? { index, isLikely: count > TRIES / 2 } : null;
}
