// Workers finish their games in any order.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Trials } from '../../src/lab/trials';

const workers = [];

class FakeWorker {
  isStopped = false;
  constructor() {
    workers.push(this);
  }
  postMessage(order) {
    this.order = order;
  }
  terminate() {
    this.isStopped = true;
  }
  /** The score says which game it was. */
  finish() {
    const { seed, tuning } = this.order;
    this.onmessage({ data: { score: tuning.gravity + seed, seconds: 1, outcome: 'lost' } });
  }
}

beforeEach(() => {
  workers.length = 0;
  vi.stubGlobal('Worker', FakeWorker).stubGlobal('navigator', { hardwareConcurrency: 4 });
});
afterEach(() => void vi.unstubAllGlobals());

function start(games) {
  const trials = new Trials({ order: {}, tunings: [{ gravity: 10 }, { gravity: 20 }], games });
  return {
    trials,
    scores: () => trials.results.value.map((each) => each.map(({ score }) => score)),
  };
}

test('a game is counted only after those of earlier seeds, and the last one ends the batch', () => {
  const { trials, scores } = start(2);
  expect(workers).toHaveLength(3);
  workers[2].finish();
  workers[2].finish();
  expect(scores()).toEqual([[], []]);
  workers[0].finish();
  expect([scores(), trials.isRunning]).toEqual([[[11, 12], []], true]);
  workers[1].finish();
  expect(scores().flat()).toEqual([11, 12, 21, 22]);
  expect([trials.phase.value, workers.every(({ isStopped }) => isStopped)]).toEqual(['done', true]);
});

test('cancelling leaves every tuning with the same seeds', () => {
  const { trials, scores } = start(9);
  for (const worker of workers) worker.finish();
  expect(scores()).toEqual([[11, 12], [21]]);
  trials.cancel();
  expect(scores()).toEqual([[11], [21]]);
});

test('one worker that fails stops them all', () => {
  const { trials } = start(9);
  workers[1].onerror();
  expect([trials.phase.value, workers.every(({ isStopped }) => isStopped)]).toEqual([
    'failed',
    true,
  ]);
});
