import type { Frame } from '../../../../render/view';
import { defaultTuning } from '../../../../sim/knobs';
import type { PinballRules } from '../../rules';
import type { Knob, PinballTuning } from '../../rules/knobs';
import type { PinballState } from '../../rules/state';

/** A table before its first tick. */
export function restingFrame(rules: PinballRules): Frame<PinballState, Knob> {
  const tuning = defaultTuning(rules.knobs) as PinballTuning;
  const state = rules.start({ seed: 1, mode: 'one-ball', tuning });
  return { before: state, now: state, blend: 1, tuning, time: 0, titleShare: 0, isBare: true };
}
