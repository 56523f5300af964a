// The figures in docs/rush.md, which it prints. No figure is from seeds that it was tuned on.
import { expect, test } from 'vitest';
import { chomp } from '../../../src/games/chomp';
import { WAYS } from '../../../src/sim/compass';
import { expectFairClimb, knobEffect, medalCounts, median, playRuns, scores } from '../bot-runs';
import { circling, holding, mashing, tilting, together } from '../cheap-ways';

const { ids } = chomp.stages;
const BOARDS = Object.fromEntries(
  await Promise.all(ids.map(async (id) => [id, await chomp.loadRules(id)])),
);

const play = (rules, runs, options) =>
  playRuns(rules, runs, { firstSeed: 50_001, mode: 'rush', ...options });

function tableOf(bot, options) {
  const rows = ids.map((id) => {
    const reports = play(BOARDS[id], 100, { bot, ...options });
    return { id, ...medalCounts(reports), score: median(scores(reports)) };
  });
  console.table(rows);
  return rows;
}

test('the boards get harder for casual, with no cliff', () => {
  // Other seeds, because a bronze was fitted to this bot's runs on the usual ones.
  expectFairClimb(tableOf('casual', { firstSeed: 60_001 }).map(({ bronze }) => bronze));
});

test('expert earns bronze on each in at least half, and every gold', { timeout: 3_600_000 }, () => {
  expect(tableOf('expert').filter(({ bronze, gold }) => bronze < 50 || gold === 0)).toEqual([]);
});

test('idle earns nothing', () => {
  expect(tableOf('idle').filter(({ bronze }) => bronze > 0)).toEqual([]);
});

/** The board has no corner to hide in, so standing still takes its place, as `idle`. */
const CHEAP = [
  ...WAYS.map(holding),
  ...[7, 19, 31, 52, 70, 83].map(tilting),
  ...[1.5, 2.5, 4, 6, 9].map(circling),
].flatMap((way) => [way, together(way, mashing('dash', 0.2))]);

test('no straight line or circle earns silver, with the dash mashed or not', () => {
  const rows = ids.map((id) => {
    const reports = CHEAP.flatMap((steer) => play(BOARDS[id], 5, { steer }));
    return {
      id,
      runs: reports.length,
      ...medalCounts(reports),
      best: Math.max(...scores(reports)),
    };
  });
  console.table(rows);
  expect(rows.filter(({ silver }) => silver > 0)).toEqual([]);
});

test.each([
  ['gravity', ['seesaw', 'event-horizon', 'maelstrom']],
  ['elasticity', ['bumper-alley', 'clockwork', 'maelstrom']],
])('%s moves casual’s median score by a quarter on %j', (knob, used) => {
  const sample = (rules, tune) => play(rules, 40, { bot: 'casual', tune });
  const rows = used.map((id) => ({ id, ...knobEffect(BOARDS[id], knob, sample) }));
  console.table(rows);
  expect(rows.filter(({ change }) => change < 0.25)).toEqual([]);
});
