// What the lab's history and prediction cost, early and late in a long run. docs/tuning.md has the method.
import { cpus } from 'node:os';
import { CATALOGUE } from '../src/games/catalogue';
import { quantile } from '../src/platform/statistics';
import { Forecaster } from '../src/sim/forecast';
import type { History } from '../src/sim/history';
import { between, seeded } from '../src/sim/random';
import { playFor, startLongRun } from './bench/long-run';

const MINUTES = [1, 10, 12];
const SAMPLES = 300;

function millisecondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function describe(times: readonly number[]): string {
  return [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(1)).join(' / ');
}

function heldMegabytes(): number {
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** Seeks to ticks from all over the history, and predicts from each. */
function measure(history: History): { seek: string; prediction: string } {
  const { run, start, end } = history;
  const random = seeded(1);
  const forecaster = new Forecaster(run);
  const times = Array.from({ length: SAMPLES }, () => ({
    seek: millisecondsFor(() => history.seek(Math.floor(between(random, start, end)))),
    prediction: millisecondsFor(() => forecaster.predict(run.tuning)),
  }));
  history.seek(end);
  return {
    seek: describe(times.map(({ seek }) => seek)),
    prediction: describe(times.map(({ prediction }) => prediction)),
  };
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
console.log('Milliseconds, as median / 95th percentile / longest');
const rows = [];
for (const game of CATALOGUE) {
  const history = await startLongRun(game);
  const before = heldMegabytes();
  for (const minutes of MINUTES) {
    console.error(`${game.id}: playing to minute ${minutes}`);
    playFor(history, minutes * 60);
    // The first pass is for the compiler.
    if (minutes === MINUTES[0]) measure(history);
    const megabytes = Number((heldMegabytes() - before).toFixed(1));
    rows.push({ game: game.id, minutes, ...measure(history), megabytes });
  }
}
console.table(rows);
