// The figures in docs/tournament.md, which it prints. Nothing was tuned on these seeds.
import { expect, test } from 'vitest';
import { dodgeball } from '../../../src/games/dodgeball';
import { expectFairClimb, knobEffect, medalCounts, median, playRuns, scores } from '../bot-runs';
import { circling, holding, mashing, toAndFro, together } from '../cheap-ways';

const { ids } = dodgeball.stages;
const MATCHES = await Promise.all(ids.map((id) => dodgeball.loadRules(id)));

const play = (rules, runs, options) =>
  playRuns(rules, runs, { firstSeed: 50_001, mode: 'tournament', ...options });

function tableOf(describe) {
  const rows = MATCHES.map((rules, index) => ({ id: ids[index], ...describe(rules) }));
  console.table(rows);
  return rows;
}

function botTable(bot) {
  return tableOf((rules) => {
    const reports = play(rules, 100, { bot });
    const seconds = median(reports.map((report) => report.seconds));
    return { ...medalCounts(reports), seconds, score: median(scores(reports)) };
  });
}

test('the matches get harder for casual, with no cliff', () => {
  expectFairClimb(botTable('casual').map(({ bronze }) => bronze));
});

test('expert wins each in at least half, and earns every gold', () => {
  expect(botTable('expert').filter(({ bronze, gold }) => bronze < 50 || gold === 0)).toEqual([]);
});

test('idle earns nothing', () => {
  expect(botTable('idle').filter(({ bronze }) => bronze > 0)).toEqual([]);
});

const ACROSS = { x: 0, y: 1 };
const FEET = [
  ...[-1, 1].map((x) => holding({ x, y: 1 })),
  holding({ x: 0, y: 0 }),
  ...[0.7, 1.6].map((seconds) => toAndFro(ACROSS, seconds)),
  together(toAndFro(ACROSS, 1.6), mashing('right', 1, 1)),
  toAndFro({ x: 1, y: 0 }, 1.4),
  ...[1.2, 2.4, 4].map(circling),
];
/** The last three keep a steady beat: one charges every throw in full, and two make it blaze. */
const HANDS = [
  mashing('catch', 0.15),
  mashing('throw', 0.15),
  together(mashing('throw', 0.15), mashing('catch', 0.7)),
  together(mashing('throw', 0.15), mashing('jump', 0.15)),
  mashing('throw', 1.3, 0.9),
  mashing('throw', 1.2, 0.72),
  mashing('throw', 2, 0.43),
];

test('no corner, line or circle earns silver, whatever is mashed', () => {
  const ways = FEET.flatMap((feet) => HANDS.map((hands) => together(feet, hands)));
  const rows = tableOf((rules) => {
    const reports = ways.flatMap((steer) => play(rules, 10, { steer }));
    return { runs: reports.length, ...medalCounts(reports) };
  });
  expect(rows.filter(({ silver }) => silver > 0)).toEqual([]);
});

test.each(['gravity', 'elasticity'])('%s moves casual’s median score by a quarter', (knob) => {
  const sample = (rules, tune) => play(rules, 40, { bot: 'casual', tune });
  const rows = tableOf((rules) => knobEffect(rules, knob, sample));
  expect(rows.filter(({ change }) => change < 0.25)).toEqual([]);
});
