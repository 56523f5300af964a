// Balls that nobody plays after the launch, over the whole range of the knobs that keep one moving.
import { KNOBS, type PinballTuning } from '../../src/games/pinball/rules/knobs';
import { quantile } from '../../src/sim/quantile';
import { between, seeded } from '../../src/sim/random';
import { TableRun, type TestedTable } from '../../src/games/pinball/rules/check/table-run';

const LONGEST_SECONDS = 600;

function range(knob: keyof typeof KNOBS, ...inside: number[]): number[] {
  return [KNOBS[knob].min, ...inside, KNOBS[knob].max];
}

/** 500 tunings, with every corner among them. */
export const GRID: readonly Partial<PinballTuning>[] = range('gravity', 1.4, 3, 5).flatMap(
  (gravity) =>
    range('elasticity', 0.3, 0.55, 0.75).flatMap((elasticity) =>
      range('bumperKick', 1.3, 2.5).flatMap((bumperKick) =>
        range('slingshotKick', 0.6, 1.1, 2.5).map((slingshotKick) => ({
          gravity,
          elasticity,
          bumperKick,
          slingshotKick,
        })),
      ),
    ),
);

/** One ball at each tuning, with a seed and a pull of its own. Each must drain. */
export function unplayedBalls(
  subject: TestedTable,
  tunings: readonly Partial<PinballTuning>[],
  firstSeed: number,
): { faults: string[]; medianSeconds: number; longestSeconds: number } {
  const random = seeded(firstSeed);
  const faults: string[] = [];
  const seconds = tunings.map((tune, index) => {
    const seed = firstSeed + index;
    const game = new TableRun(subject, { seed, tune }).hold('plunge').play(between(random, 0.1, 1));
    const { run } = game.hold('plunge', false).play(LONGEST_SECONDS);
    if (!run.isOver) faults.push(`seed ${seed} never ended with ${JSON.stringify(tune)}`);
    return run.seconds;
  });
  return { faults, medianSeconds: quantile(seconds, 0.5), longestSeconds: quantile(seconds, 1) };
}
