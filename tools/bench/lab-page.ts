// The part of the benchmark that runs in the browser.
import { checkGame } from '../../src/games/catalogue';
import { Forecaster } from '../../src/sim/forecast';
import { between, seeded } from '../../src/sim/random';
import { playFor, startLongRun } from './long-run';

const SAMPLES = 300;

export interface Bench {
  playTo(minutes: number): void;
  /** Seeks to ticks from all over the history, and predicts from each. In milliseconds. */
  measure(): { seek: number; prediction: number }[];
}

declare global {
  interface Window {
    openBench(game: string): Promise<Bench>;
  }
}

function millisecondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

window.openBench = async (game) => {
  const history = await startLongRun(checkGame(game));
  const { run } = history;
  const forecaster = new Forecaster(run);
  return {
    playTo: (minutes) => playFor(history, minutes * 60),
    measure() {
      const { start, end } = history;
      const random = seeded(1);
      const times = Array.from({ length: SAMPLES }, () => ({
        seek: millisecondsFor(() => history.seek(Math.floor(between(random, start, end)))),
        prediction: millisecondsFor(() => forecaster.predict(run.tuning)),
      }));
      history.seek(end);
      return times;
    },
  };
};
