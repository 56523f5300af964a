// The figures in docs/campaign.md, which it prints. Nothing was tuned on these seeds.
import { describe, expect, test } from 'vitest';
import { invaders } from '../../../src/games/invaders';
import { hold } from '../../../src/sim/input';
import { quantile } from '../../../src/sim/quantile';
import { medalCounts, median, playRuns, scores } from '../bot-runs';

const STAGES = await Promise.all(invaders.stages.ids.map((id) => invaders.loadRules(id)));

const play = (rules, runs, options) =>
  playRuns(rules, runs, { firstSeed: 12_001, mode: 'campaign', ...options });

/** Holds fire, and turns at `reach` from the middle. */
function sweeping(reach) {
  return ({ input, state }) => {
    const way = input.held.left ? -1 : 1;
    const next = state.ships[0].x * way >= reach ? -way : way;
    hold(input, 'fire', true);
    hold(input, 'left', next < 0);
    hold(input, 'right', next > 0);
  };
}

const wins = (reports) => reports.filter(({ outcome }) => outcome === 'won');

function describeStage(reports) {
  const { silver, gold } = medalCounts(reports);
  return {
    wins: wins(reports).length,
    seconds: median(wins(reports).map(({ seconds }) => seconds)),
    score: median(scores(reports)),
    silver,
    gold,
  };
}

test('the stages get harder for casual, with no cliff, and last two to three minutes', () => {
  const rows = STAGES.map((rules) => describeStage(play(rules, 100, { bot: 'casual' })));
  console.table(rows);
  expect(rows[0].wins).toBeGreaterThanOrEqual(85);
  expect(rows.at(-1).wins).toBeGreaterThanOrEqual(5);
  expect(rows.at(-1).wins).toBeLessThanOrEqual(30);
  const steps = rows.slice(1).map((row, index) => Math.abs(row.wins - rows[index].wins));
  expect(Math.max(...steps)).toBeLessThanOrEqual(25);
  expect(rows.filter(({ seconds }) => seconds < 120 || seconds > 180)).toEqual([]);
});

test('expert finishes each in at least half, and earns every gold', () => {
  const rows = STAGES.map((rules) => describeStage(play(rules, 100, { bot: 'expert' })));
  console.table(rows);
  expect(rows.filter((row) => row.wins < 50 || row.gold === 0)).toEqual([]);
});

function sweepWins(loadout, reach, runs) {
  const options = { loadout, steer: sweeping(reach) };
  return STAGES.slice(2).map((rules) => wins(play(rules, runs, options)).length);
}

describe.each(['single', 'twin', 'piercing', 'spread'])('holding fire with the %s gun', (gun) => {
  const none = Array(10).fill(0);
  const guns = gun === 'single' ? [] : [gun];

  test.each([[[]], [['fast-ship']], [['big-crates']], [['fast-ship', 'big-crates']]])(
    'and sweeping from wall to wall finishes no stage after the second, with %j',
    (gear) => expect(sweepWins([...guns, ...gear], 14, 100)).toEqual(none),
  );

  test.each([0, 3, 5, 8])('and sweeping %d m to either side finishes none', (reach) => {
    expect(sweepWins([...guns, 'big-crates'], reach, 25)).toEqual(none);
  });
});

test.each(['gravity', 'elasticity'])('%s moves casual’s median score by a quarter', (knob) => {
  const medians = ['min', 'max'].map((end) => {
    const byStage = STAGES.map((rules) =>
      scores(play(rules, 20, { bot: 'casual', tune: { [knob]: rules.knobs[knob][end] } })),
    );
    console.log(knob, end, median(byStage.flat()), byStage.map(median).join(' '));
    return median(byStage.flat());
  });
  expect(Math.min(...medians) / Math.max(...medians)).toBeLessThanOrEqual(0.75);
});

test('in Endless every game ends, and expert’s scores are spread', async () => {
  const { endlessRules } = await import('../../../src/games/invaders/rules');
  const [, , expert] = ['idle', 'casual', 'expert'].map((bot) => {
    const reports = play(endlessRules, 100, { mode: 'endless', bot });
    const quartiles = [0.25, 0.5, 0.75].map((share) => quantile(scores(reports), share));
    const seconds = reports.map((report) => report.seconds);
    const wave = median(reports.map(({ facts }) => facts.wave));
    console.log(bot, quartiles, { wave, median: median(seconds), longest: Math.max(...seconds) });
    return quartiles;
  });
  expect(expert[2] / expert[0]).toBeGreaterThanOrEqual(1.5);
});
