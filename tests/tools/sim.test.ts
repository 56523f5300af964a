import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readOptions } from '../../tools/sim/options';
import { describeSpread } from '../../tools/sim/statistics';
import { PinballRun } from '../../tools/soak/pinball-run';

const sim = (args) => spawnSync(`npm run -s sim -- ${args}`, { shell: true, encoding: 'utf8' });

test('--json prints one line a run, with seeds counting up', () => {
  const { stdout, status } = sim(
    'pinball --mode three-ball --bot casual --seed 7 --runs 2 --seconds 5 --tune gravity=2.5 --json',
  );
  const expected = [7, 8].map((seed) =>
    new PinballRun({ seed, mode: 'three-ball', bot: 'casual', tune: { gravity: 2.5 } })
      .play(5)
      .run.report(),
  );
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(expected);
  expect(Object.keys(expected[0])).toEqual([
    'seed',
    'seconds',
    'score',
    'outcome',
    'hash',
    'facts',
  ]);
});

test('the summary goes to standard output, and progress to standard error', () => {
  const { stdout, stderr } = sim('pinball --bot idle --runs 4');
  expect(stdout).toMatch(/4 lost[^]*Score: min .* median[^]*█[^]*Seconds: min/);
  expect(stderr).toContain('4 of 4 runs');
});

test('the summary counts runs that were cut off apart, and says that its figures hold them', () => {
  const { stdout } = sim('pinball --runs 2 --seconds 3');
  expect(stdout).toMatch(/0 won, 0 lost, 2 out of time\n.*cut off at 3 s/);
});

test('a wrong option exits 2 and is named', () => {
  expect(sim('pinball --speed 3')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--speed'),
  });
});

test.each([
  ['tennis', /game "tennis".*pinball/],
  ['pinball --mode x', /mode "x"/],
  ['pinball --bot wizard', /bot "wizard".*idle, casual, expert/],
  ['pinball --seed 1.5', /--seed.*1.5/],
  ['pinball --runs 0', /--runs.*0/],
  ['pinball --seconds soon', /--seconds.*"soon"/],
  ['pinball --tune gravity=99', /gravity.*9.81.*99/],
  ['pinball --tune wind=1', /knob "wind"/],
  ['pinball --tune gravity', /--tune.*"gravity"/],
  ['pinball again', /"again"/],
])('refuses %s', async (args, message) => {
  await expect(readOptions(args.split(' '))).rejects.toThrow(message);
});

test('quartiles interpolate, and the histogram counts every value', () => {
  const [quartiles, ...rows] = describeSpread('Score', [0, 10, 20, 100]).split('\n');
  expect(quartiles).toBe('Score: min 0, q1 7.5, median 15, q3 40, max 100');
  expect(rows.map((row) => Number(row.trim().split(/\s+/)[1]))).toEqual([2, 1, 0, 0, 0, 1]);
});
