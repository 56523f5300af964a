// Blind play: the idle bot plunges, and the flippers keep a rhythm, whatever the ball does.
import type { RunReport } from '../../src/sim/run';
import { TableRun, type TestedTable } from '../../src/games/pinball/rules/check/table-run';

export interface Rhythm {
  /** Flips of each flipper a second. */
  pace: number;
  isAlternating: boolean;
}

/** 1.6 a second is about the fastest at which no flip is weak. */
export const RHYTHMS: readonly Rhythm[] = [
  ...[1.6, 2, 2.4, 2.8, 3.2, 4, 6, 10].map((pace) => ({ pace, isAlternating: false })),
  ...[1.6, 2.4, 3.2, 6].map((pace) => ({ pace, isAlternating: true })),
];

export function steadyFlippingGame(
  subject: TestedTable,
  mode: string,
  seed: number,
  { pace, isAlternating }: Rhythm,
): RunReport {
  const game = new TableRun(subject, { seed, mode, bot: 'idle' });
  game.play(900, () => {
    const beat = game.run.seconds * pace;
    game.hold('left', beat % 1 < 0.45).hold('right', (beat + (isAlternating ? 0.5 : 0)) % 1 < 0.45);
  });
  return game.run.report();
}
