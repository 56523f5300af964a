import { CATALOGUE } from '../../src/games/catalogue';
import { installProbe } from '../../tools/bench/probe';
import { expect, test } from '../browser/fixtures';
import { winningGame } from '../browser/seeds';

const GAME_IDS = CATALOGUE.map(({ id }) => id);

/** What must have been on the field in a game's run, for the run to have tried all its shaders. */
const SIGHTS = {
  spinner: ['shot', 'falling', 'incoming', 2],
  dodgeball: ['signal', 'ball', 'shoes', 'slow', 'shield'],
  chomp: ['orb', 'ghost'],
  invaders: ['shot', 'bomb', 'crate', 'flagship'],
};

test('no shader compiles in play', async ({ page, game }) => {
  const counts = () => page.evaluate(() => probe.counts);
  await page.setViewportSize({ width: 320, height: 200 });
  await installProbe(page);
  await game.open('#/pinball', 'manual&quality=high');
  await game.draw();
  const first = await counts();
  expect(first.compiled).toBeGreaterThan(0);

  await game.play(winningGame());
  const drawAt = (score) =>
    page.evaluate(async (points) => {
      const isThere = ({ run }) => run.score >= points || run.outcome;
      while (!isThere(arcade.status())) await arcade.advance(0.05);
      arcade.draw();
    }, score);
  // Each look comes just after a score, while its sparks are in the air.
  for (let score = 1; score < 1000; score += 125) await drawAt(score);
  await drawAt(1000);
  await expect(page.getByRole('status')).toContainText('Goal reached');
  await drawAt(Infinity);
  expect(await counts()).toMatchObject({ compiled: first.compiled, Program: first.Program });

  // The others are looked at whenever something new is on the field, to the end of a game.
  for (const id of GAME_IDS.filter((each) => each !== 'pinball')) {
    await game.play({ seed: 1, bot: id === 'dodgeball' ? 'expert' : 'casual' }, id);
    await game.draw();
    const atFirst = await counts();
    const sights = await page.evaluate(async () => {
      const seen = new Set();
      while (!seen.has('lost') && !seen.has('won')) {
        await arcade.advance(0.1);
        const { bodies, facts, outcome } = arcade.status().run;
        const { size } = seen;
        for (const sight of [
          outcome,
          facts.round,
          facts.power > 0,
          ...bodies.map(({ kind }) => kind),
        ])
          seen.add(sight);
        if (seen.size > size) arcade.draw();
      }
      return [...seen];
    });
    expect(sights).toEqual(expect.arrayContaining(SIGHTS[id] ?? []));
    expect(await counts()).toMatchObject({ compiled: atFirst.compiled });
  }
});

test('no shader compiles in a match of Dodgeball', async ({ page, game }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await installProbe(page);
  await game.open('#/dodgeball', 'manual&quality=high');
  const match = { mode: 'tournament', stage: 'head-prefects', seed: 3, bot: 'expert' };
  await game.play(match, 'dodgeball');
  await game.draw();
  const { compiled } = await page.evaluate(() => probe.counts);
  const { facts } = await page.evaluate(async () => {
    while (!arcade.status().run.outcome) {
      await arcade.advance(1.5);
      arcade.draw();
    }
    return arcade.status().run;
  });
  expect(facts.strikes).toBeGreaterThan(0);
  expect(await page.evaluate(() => probe.counts)).toMatchObject({ compiled });
});

// Between them these boards have every kind of obstacle, ice and a well.
for (const stage of ['black-ice', 'clockwork', 'maelstrom'])
  test(`no shader compiles on Rush's ${stage}`, async ({ page, game }) => {
    const compiled = () => page.evaluate(() => probe.counts.compiled);
    await page.setViewportSize({ width: 320, height: 200 });
    await installProbe(page);
    await game.open('#/chomp', 'manual&quality=high');
    await game.play({ mode: 'rush', stage, seed: 1, bot: 'expert' }, 'chomp');
    await game.draw();
    const atFirst = await compiled();
    const facts = await page.evaluate(async () => {
      while (!arcade.status().run.outcome) {
        const hadPower = arcade.status().run.facts.power > 0;
        for (let step = 0; step < 20; step++) {
          await arcade.advance(0.5);
          if (arcade.status().run.facts.power > 0 !== hadPower) break;
        }
        arcade.draw();
      }
      return arcade.status().run.facts;
    });
    expect(facts.bestFeast).toBeGreaterThan(0);
    expect(await compiled()).toBe(atFirst);
  });
