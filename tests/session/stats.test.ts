import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { modeOf } from '../../src/games/contract/game';
import { levelOf } from '../../src/games/contract/stats';
import { CATALOGUE, checkGame } from '../../src/games/catalogue';
import { invaders } from '../../src/games/invaders';
import { SAVE_KEY } from '../../src/save/format';
import { Save } from '../../src/save/save';
import { writeResult } from '../../src/session/result-writer';
import { memoryStore } from '../save/memory-store';
import { openSession, playByKeys } from './open-session';

const rules = await invaders.loadRules();

test('the tallies of a whole game agree with its facts', () => {
  const player = openSession(invaders, rules);
  player.session.start();
  playByKeys(player, 900);
  const { score, seconds, outcome, facts } = player.session.run.report();
  player.session.quit();
  const tallies = player.save.tallies('invaders');
  expect({ livesLost: 0, ...tallies }).toMatchObject({
    games: 1,
    wins: Number(outcome === 'won'),
    losses: Number(outcome === 'lost'),
    bestScore: score,
    totalScore: score,
    seconds,
    waves: facts.wave,
    ammoUsed: facts.fired,
    hits: facts.hits,
    livesLost: 5 - facts.lives,
    peopleLost: 100_000 - facts.population,
  });
  const bonus =
    outcome === 'won'
      ? Math.round(facts.population / 20) + Math.round((facts.hits / facts.fired) * 3000)
      : 0;
  expect(100 * tallies.alienKills + 500 * (tallies.flagshipKills ?? 0) + bonus).toBe(score);
});

test.each(['quit', 'start'])(
  'a game that ends by %s counts once, with the score that it had',
  (leave) => {
    const player = openSession(invaders, rules);
    player.session.start();
    playByKeys(player, 6);
    const { score } = player.session.run.report();
    player.session[leave]();
    player.session.quit();
    player.advance(5);
    player.session.leave();
    expect(score).toBeGreaterThan(0);
    expect(player.save.tallies('invaders')).toMatchObject({
      games: 1,
      wins: 0,
      losses: 0,
      bestScore: score,
      alienKills: score / 100,
    });
    expect(player.save.scores('invaders', 'cadet')).toMatchObject([{ score, seconds: 6 }]);
  },
);

test('a run that becomes unranked adds nothing', () => {
  const player = openSession(invaders, rules);
  player.session.start();
  playByKeys(player, 4);
  player.session.tune({ gravity: 9 });
  player.session.quit();
  expect(player.save.tallies('invaders')).toEqual({});
});

test.each(CATALOGUE.filter(({ stats }) => stats.rows.length > 0))(
  '$id has tallies of its own',
  async (game) => {
    const player = openSession(game, await game.loadRules(), { seed: 1 });
    player.session.start();
    player.session.ranking.unranked.value = null;
    playByKeys(player, 25);
    player.session.quit();
    const shown = (tallies) => game.stats.rows.map(({ value }) => value(tallies));
    const [before, after] = [shown({}), shown(player.save.tallies(game.id))];
    expect(after.filter((value, row) => value !== before[row]).length).toBeGreaterThanOrEqual(2);
  },
);

test.each([
  [0, 1, 0, 800],
  [79, 1, 790, 800],
  [80, 2, 0, 1600],
  [239, 2, 1590, 1600],
  [1200, 6, 0, 4800],
])('%d kills are level %d', (alienKills, level, earned, needed) => {
  expect(levelOf(invaders.stats.unlocks, { alienKills })).toEqual({ level, earned, needed });
});

test('gear that is not yet unlocked plays unranked, and Play ranked keeps only what is', () => {
  const { session, save, advance } = openSession(invaders, rules, {
    loadout: ['fast-ship', 'spread'],
  });
  save.addTallies('invaders', { alienKills: 80 }, 0);
  session.start();
  expect([session.unranked, session.run.state.gear.gun]).toEqual(['gear', 'spread']);
  session.startRanked();
  playByKeys({ session, advance }, 6);
  session.quit();
  expect(save.best('invaders', 'cadet').loadout).toEqual(['fast-ship']);
});

test('a save from before there were tallies keeps all that it had', () => {
  const old = readFileSync(new URL('../save/save-version-1.json', import.meta.url), 'utf8');
  const store = memoryStore();
  store.setItem(SAVE_KEY, old);
  const { session, advance } = openSession(invaders, rules, {}, store);
  session.start();
  advance(900);
  expect(JSON.parse(store.getItem(SAVE_KEY))).toMatchObject({
    ...JSON.parse(old),
    tallies: { invaders: { games: 1, losses: 1 } },
  });
});

test.each([
  ['chomp', 'rush', 'lost', 1, false],
  ['chomp', 'rush', null, 0, false],
  ['dodgeball', 'tournament', 'lost', 0, false],
  ['dodgeball', 'tournament', 'won', 1, false],
  ['dodgeball', 'junior', 'lost', 1, true],
])(
  '%s, %s, %s: %i high scores, and a longest time is %s',
  (id, mode, outcome, count, isLongest) => {
    const game = checkGame(id);
    const stage = modeOf(game, mode).hasStages ? game.stages.defaultId : undefined;
    const store = memoryStore();
    const save = new Save(
      () => store,
      () => {},
    );
    const earnings = { mode, stage, outcome, score: 50, seconds: 30, loadout: [], tallies: {} };
    expect(writeResult(save, game, earnings).isLongest).toBe(isLongest);
    expect(save.scores(id, stage ? `${mode}/${stage}` : mode)).toHaveLength(count);
  },
);
