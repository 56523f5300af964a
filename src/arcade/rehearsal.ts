import { defaultTuning } from '../sim/knobs';
import { Run } from '../sim/run';
import { ticks } from '../sim/time';
import type { Machine } from './machines';
import { randomSeed } from './projector';

/** A run that is ready to be shown, and the ticks at which its best moments will come. */
export interface Footage {
  run: Run;
  highlights: number[];
}

const MOST_HIGHLIGHTS = 2;
const HIGHLIGHT_GAP = ticks(5);
const FIRST_HIGHLIGHT = ticks(1.5);

/**
 * Finds a scene, one tick for each call of `next`. A scout plays a seed to the thick of the action and
 * on through the scene, to make sure that it lasts and to note its highlights. The rules are
 * deterministic, so a second run of that seed will do just the same on screen.
 */
export function* rehearse(
  { rules, show: { reel } }: Pick<Machine, 'rules' | 'show'>,
  seconds: number,
): Generator<undefined, Footage> {
  for (;;) {
    const setup = { seed: randomSeed(), mode: reel.mode, tuning: defaultTuning(rules.knobs) };
    const scout = new Run(rules, setup, 'expert');
    while (!scout.isOver && !reel.isRipe(scout.state)) yield void scout.tick();
    const opening = scout.ticks;
    const highlights: number[] = [];
    const note = ({ type }: { type: string }): void => {
      const earliest =
        (highlights.at(-1) ?? opening + FIRST_HIGHLIGHT - HIGHLIGHT_GAP) + HIGHLIGHT_GAP;
      if (reel.highlights.includes(type) && scout.ticks >= earliest) highlights.push(scout.ticks);
    };
    while (!scout.isOver && scout.ticks < opening + ticks(seconds)) yield void scout.tick(note);
    if (scout.isOver) continue;

    const run = new Run(rules, setup, 'expert');
    while (run.ticks < opening) yield void run.tick();
    return { run, highlights: highlights.slice(0, MOST_HIGHLIGHTS) };
  }
}
