import { itemAt } from '../../../sim/data';
import type { Knobs } from '../../../sim/knobs';
import type { Rules } from '../../../sim/rules';
import { bodiesOf } from './bodies';
import { createBot } from './bots/bot';
import { CLASSIC } from './classic';
import type { SpinnerEvent } from './events';
import { ACTIONS, type Action } from './actions';
import { KNOBS, type Knob } from './knobs';
import { labKitOf } from './lab';
import { PRESETS, PUZZLE_PRESETS } from './presets';
import { knobsOf, puzzleMode } from './puzzle/mode';
import type { PuzzleFile } from './puzzle/schema';
import type { Mode, SpinnerState } from './state';
import { FIELD } from './tank';

export type SpinnerRules = Rules<SpinnerState, SpinnerEvent, Knob, Action>;

function rulesOf(mode: Mode, knobs: Knobs<Knob>, lab: SpinnerRules['lab']): SpinnerRules {
  return {
    field: FIELD,
    actions: ACTIONS,
    knobs,
    start: mode.start,
    stepper: () => ({
      step: (state, inputs, tuning, emit) =>
        mode.step({ state, tuning, emit, mode }, itemAt(inputs, 0)),
    }),
    bot: (skill, seed) => createBot(mode, skill, seed),
    isOver: (state) => state.outcome !== null,
    summary: (state) => ({
      score: Math.max(state.score, state.puzzle?.undoneScore ?? 0),
      outcome: state.outcome,
      facts: { ...mode.facts(state), spin: state.blobs[0].spin },
    }),
    bodies: bodiesOf,
    lab: { ...labKitOf(mode.layout), ...lab },
  };
}

export const rules = rulesOf(CLASSIC, KNOBS, { presets: PRESETS });

export function rulesFor(file: PuzzleFile): SpinnerRules {
  const lab = { presets: PUZZLE_PRESETS, unusedKnobs: ['colours', 'missesPerVolley'] } as const;
  return { ...rulesOf(puzzleMode(file), knobsOf(file), lab), ignoresSeed: true };
}
