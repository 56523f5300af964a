import { fullWorth } from '../../../src/games/spinner/rules/bots/judgement';
import { CLASSIC } from '../../../src/games/spinner/rules/classic';
import { DEGREE, SpinnerRun } from './spinner-run';

const AIMS = Array.from({ length: 81 }, (_, step) => (2 * step - 80) * DEGREE);

/** Once a second it fires exactly where the aim line promises most. Returns the run's report. */
export function playByAimLine(seed, seconds) {
  const game = new SpinnerRun({ seed });
  const { run, state } = game;
  while (!run.isOver && run.seconds < seconds) {
    const worths = AIMS.map((aim) =>
      fullWorth({ state, tuning: run.tuning, mode: CLASSIC }, { aim }),
    );
    game.fire(AIMS[worths.indexOf(Math.max(...worths))]).tick(239).events = [];
  }
  return run.report();
}
