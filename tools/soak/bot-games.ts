// The trial that every game gets: whole bot games, in which nothing may leave the field.
import { defaultTuning, type Knobs, type Tuning } from '../../src/sim/knobs';
import { pick, seeded, type Random } from '../../src/sim/random';
import type { Body, Rules } from '../../src/sim/rules';
import { Run } from '../../src/sim/run';

const LONGEST_SECONDS = 300;

/** Each knob at its lowest or its highest. */
export function knobEnds(knobs: Knobs, random: Random): Tuning {
  return Object.fromEntries(
    Object.entries(knobs).map(([name, { min, max }]) => [name, pick(random, [min, max])]),
  );
}

/** A place that is not a number counts as outside. */
export function bodiesOutside({ rules, state }: Run): Body[] {
  const { width, height } = rules.field;
  return rules
    .bodies(state)
    .filter(
      ({ x, y, radius }) =>
        !(x >= -radius && x <= width + radius && y >= -radius && y <= height + radius),
    );
}

/** The casual bot plays each game. Every second one has all its knobs at an end. */
export function botGameFaults(rules: Rules, mode: string, count: number): string[] {
  const faults: string[] = [];
  for (let seed = 1; seed <= count; seed++) {
    const tuning = seed % 2 ? defaultTuning(rules.knobs) : knobEnds(rules.knobs, seeded(seed));
    const run = new Run(rules, { seed, mode, tuning }, 'casual');
    let stray: Body | undefined;
    while (!stray && !run.isOver && run.seconds < LONGEST_SECONDS) {
      run.playUntil(run.seconds + 0.25);
      [stray] = bodiesOutside(run);
    }
    if (stray) faults.push(`seed ${seed} at ${run.seconds} s: ${stray.id} left the field`);
  }
  return faults;
}
