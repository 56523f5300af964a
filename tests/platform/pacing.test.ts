import { expect, test, vi } from 'vitest';
import { Job } from '../../src/platform/pacing';

const nothing = () => {};

test('a job that is aborted goes on where it was, and is done once', async () => {
  // Every step outlasts a slice.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  const steps = [];
  const first = new AbortController();
  const job = new Job(function* () {
    yield void steps.push('one');
    first.abort();
    yield void steps.push('two');
    steps.push('three');
    return 'built';
  });
  await expect(job.finish(first.signal, nothing)).rejects.toThrow('aborted');
  expect(steps).toEqual(['one', 'two']);
  const { signal } = new AbortController();
  expect([await job.finish(signal, nothing), await job.finish(signal, nothing)]).toEqual([
    'built',
    'built',
  ]);
  expect(steps).toEqual(['one', 'two', 'three']);
});

test('a job that has failed starts afresh', async () => {
  let tries = 0;
  const job = new Job(function* () {
    yield;
    if (++tries === 1) throw new Error('Out of chalk');
    return tries;
  });
  const { signal } = new AbortController();
  await expect(job.finish(signal, nothing)).rejects.toThrow('Out of chalk');
  expect(await job.finish(signal, nothing)).toBe(2);
});
