import { checkGame } from '../../src/games/catalogue';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { expect } from './fixtures';

const SEED = 11;

/** Plays one bot run in Node, and again in the page, there in frames that are no whole number of ticks. */
export async function expectSameAsNode(page, id, { mode, bot, tune = {} }, seconds) {
  const rules = await checkGame(id).loadRules();
  const tuning = { ...defaultTuning(rules.knobs), ...tune };
  const run = new Run(rules, { mode, seed: SEED, tuning }, bot);
  run.playUntil(seconds);
  const inPage = await page.evaluate(
    async ([game, options, frames]) => {
      await arcade.play(game, options);
      for (let frame = 0; frame < frames; frame++) await arcade.advance(1 / 7);
      return arcade.status().run;
    },
    [id, { mode, bot, seed: SEED, tune }, seconds * 7],
  );
  expect(inPage, `${id}, ${mode}, ${bot}`).toMatchObject({ ...run.report(), ranked: false });
}
