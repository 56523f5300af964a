// Plays a rescue out of sight, to learn when its loss and its save come.
import type { Rescue, RescueTake } from '../../games/contract/tour';
import type { Work } from '../../platform/pacing';
import { FORECAST_TICKS } from '../../sim/forecast';
import { defaultTuning } from '../../sim/knobs';
import type { Rules } from '../../sim/rules';
import { Run } from '../../sim/run';
import { ticks } from '../../sim/time';

/** The scene opens this long before the loss. */
export const LEAD_TICKS = ticks(2.6);

export interface FoundRescue extends RescueTake {
  /** Where the scene opens. */
  run: Run;
  lostAt: number;
  savedAt: number;
}

export interface Fate {
  isSaved: boolean;
  tick: number;
}

/** Whichever of the loss and the save comes first, within a forecast's reach. It moves the run on. */
export function fateOf(run: Run, { loss, save }: Rescue): Fate | null {
  const end = run.ticks + FORECAST_TICKS;
  const types: string[] = [];
  while (run.ticks < end && !run.isOver) {
    run.tick(({ type }) => types.push(type));
    if (types.includes(loss) || types.includes(save))
      return { isSaved: !types.includes(loss), tick: run.ticks };
    types.length = 0;
  }
  return null;
}

/** A fork, with the knob turned. */
export function retuned(run: Run, knob: string, value: number): Run {
  const fork = run.fork();
  fork.tuning[knob] = value;
  return fork;
}

/** It throws if the take no longer does the trick. */
export function* findRescue(
  rules: Rules,
  mode: string,
  rescue: Rescue,
  take: RescueTake,
): Work<FoundRescue> {
  const { seed, tick, value } = take;
  const run = new Run(rules, { seed, mode, tuning: defaultTuning(rules.knobs) }, rescue.skill);
  while (run.ticks < tick - LEAD_TICKS && !run.isOver) yield void run.tick();
  const scout = run.fork();
  while (scout.ticks < tick && !scout.isOver) yield void scout.tick();
  const retry = fateOf(retuned(scout, rescue.knob, value), rescue);
  const first = fateOf(scout, rescue);
  if (!first || first.isSaved || !retry?.isSaved)
    throw new Error(`The rescue on seed ${seed} no longer works. Run tools/rescues.ts.`);
  while (run.ticks < first.tick - LEAD_TICKS) yield void run.tick();
  return { ...take, run, lostAt: first.tick, savedAt: retry.tick };
}
