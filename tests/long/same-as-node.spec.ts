import { CATALOGUE } from '../../src/games/catalogue';
import { test } from '../browser/fixtures';
import { expectSameAsNode } from '../browser/same-as-node';

/** Each is a game, a mode, a bot and a gravity. */
const RUNS = [
  ['pinball', 'three-ball', 'idle', 1.4],
  ['pinball', 'three-ball', 'casual', 2.5],
  ['pinball', 'three-ball', 'expert', 1.4],
  ['spinner', 'classic', 'idle', 0],
  ['spinner', 'classic', 'casual', 9],
  ['spinner', 'classic', 'expert', 0],
  ['dodgeball', 'senior', 'casual', 3],
  ['dodgeball', 'freshman', 'expert', 0],
  ['chomp', 'level-4', 'casual', 5],
  ['chomp', 'level-1', 'expert', 0],
  ['invaders', 'cadet', 'casual', 9],
  ['invaders', 'ace', 'expert', 3],
];

function runsOf({ id, modes }) {
  const listed = RUNS.filter(([game]) => game === id);
  return listed.length > 0 ? listed : ['casual', 'expert'].map((bot) => [id, modes[0].id, bot]);
}

test('a minute of each game has the same hash in the browser as in Node', async ({
  page,
  game,
}) => {
  await game.open('#/');
  for (const [id, mode, bot, gravity] of CATALOGUE.flatMap(runsOf)) {
    const tune = gravity === undefined ? {} : { gravity };
    await expectSameAsNode(page, id, { mode, bot, tune }, 60);
  }
});
