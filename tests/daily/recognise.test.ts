import { expect, test } from 'vitest';
import { contestFor } from '../../src/daily/contest';
import { addDays, today } from '../../src/daily/dates';
import { recogniseDaily } from '../../src/daily/recognise';
import { dailyOn } from '../../src/daily/schedule';
import { checkGame } from '../../src/games/catalogue';
import { linkTo } from '../../src/session/links';

test('a run on a day’s terms leads back to that day, and a run on others does not', async () => {
  for (const date of [0, 1, -2, -400].map((days) => addDays(today(), days))) {
    const daily = dailyOn(date);
    const game = checkGame(daily.twist.game);
    const { knobs } = await game.loadRules(daily.twist.stage, daily.twist.mode);
    const { terms } = contestFor(daily, knobs);
    const find = (changes) =>
      recogniseDaily(
        linkTo(game, knobs, { ...terms, beat: { score: 7 }, ...changes }),
        game,
        knobs,
      );
    expect(find({}).link).toBe(`#/daily?date=${date}&beat=7`);
    expect(find({ tuning: { ...terms.tuning, gravity: terms.tuning.gravity + 0.01 } })).toBe(null);
  }
});
