// Rewind and Replay on the results show the moment that decided the run.
import { expect, test } from 'vitest';
import { CATALOGUE, checkGame } from '../../src/games/catalogue';
import { scrubToBeforeEnd } from '../../src/session/rewind';
import { ticks } from '../../src/sim/time';
import { openSession } from '../session/open-session';

async function finish(id, mode, bot, seed = 1) {
  const game = CATALOGUE.find((each) => each.id === id);
  const player = openSession(game, await game.loadRules(), { mode, seed });
  player.session.start(bot);
  player.advance(900);
  expect(player.session.phase).toBe('over');
  return player;
}

/** The tick on which the replay stops, and the types of that tick's events. */
function watchReplay({ session, advance }) {
  session.startReplay();
  const { run } = session.replay.value;
  const heard = [];
  session.loaded.view.react = ({ type }) => heard.push({ type, tick: run.ticks + 1 });
  for (let frame = 0; frame < 600 && session.replay.value; frame++) advance(1 / 30);
  const types = heard.filter(({ tick }) => tick === run.ticks).map(({ type }) => type);
  return { end: run.ticks, types };
}

test('in Three balls that is the last drain, and not the count of the bonus', async () => {
  const player = await finish('pinball', 'three-ball', 'idle');
  const { session } = player;
  const { end, types } = watchReplay(player);
  expect(types).toContain('ballLost');
  scrubToBeforeEnd(session);
  expect(session.run.ticks).toBe(end - ticks(1.5));
  expect(session.run.state).toMatchObject({ ballsLeft: 1, balls: [{ place: 'playfield' }] });
});

// The seeds are those of short games.
test.each([
  ['pinball', 'one-ball', 'expert', 12, 'won'],
  ['pinball', 'one-ball', 'idle', 1, 'lost'],
  ['chomp', 'level-1', 'casual', 1, 'won'],
  ['chomp', 'level-5', 'idle', 1, 'lost'],
  ['invaders', 'cadet', 'expert', 1, 'won'],
  ['invaders', 'ace', 'idle', 1, 'lost'],
  ['dodgeball', 'senior', 'casual', 1, 'lost'],
  ['spinner', 'classic', 'casual', 8, 'lost'],
])('in %s, %s, with the %s bot it is the last tick', async (id, mode, bot, seed, outcome) => {
  const player = await finish(id, mode, bot, seed);
  const { run } = player.session;
  const end = run.ticks;
  expect(run.report().outcome).toBe(outcome);
  expect(watchReplay(player).end).toBe(end);
  scrubToBeforeEnd(player.session);
  expect(run.ticks).toBe(end - ticks(1.5));
});

test('in a score attack it is the end of the clock, whatever came before', async () => {
  const game = checkGame('chomp');
  const stage = await game.stages.load(game.stages.defaultId);
  const player = openSession(game, await game.loadRules(stage), { seed: 1 }, undefined, stage);
  const { session } = player;
  // A catch may take the last of the clock, and that run would prove nothing.
  for (const bot of ['idle', 'casual', 'expert']) {
    session.start(bot);
    player.advance(200);
    if (session.history.decidingTick < session.run.ticks) break;
  }
  const end = session.run.ticks;
  expect(session.history.decidingTick).toBeLessThan(end);
  expect(watchReplay(player).end).toBe(end);
  scrubToBeforeEnd(session);
  expect(session.run.ticks).toBe(end - ticks(1.5));
});
