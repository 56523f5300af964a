import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { modesLike } from '../../src/games/contract/game';
import { invaders } from '../../src/games/invaders';
import { pinball } from '../../src/games/pinball';
import { Save } from '../../src/save/save';
import { readLink } from '../../src/session/links';
import { scrubBy } from '../../src/session/rewind';
import { listOf } from '../../src/session/records';
import { dropRun, tidyWaitingRuns, waitingRun } from '../../src/session/waiting';
import { memoryStore } from '../save/memory-store';
import { continueIn, expectSameAfterCuts, reopen } from './cut-run';
import { openSession, playByKeys } from './open-session';

const rules = await invaders.loadRules();

function midRun(options, store) {
  const player = openSession(invaders, rules, options, store);
  player.session.start();
  playByKeys(player, 7);
  return player;
}

const waitingIn = (player) => waitingRun(reopen(player).save, player.session.loaded.game);
const gamesIn = (player) => reopen(player).save.tallies('invaders').games;

function editStored({ store }, edit) {
  const key = Array.from({ length: store.length }, (_, index) => store.key(index)).find((each) =>
    each.includes('-run-'),
  );
  const run = JSON.parse(store.getItem(key));
  edit(run);
  store.setItem(key, JSON.stringify(run));
}

function tidied(player) {
  const { save, told } = reopen(player);
  tidyWaitingRuns(save, (message) => told.push(message));
  return { save, told };
}

/** Of the modes that share their rules, the last solo one. */
const CUT = CATALOGUE.flatMap((game) =>
  game.modes
    .filter((mode) => mode === modesLike(game, mode).findLast(({ twoPlayers }) => !twoPlayers))
    .map((mode) => [game.id, mode.id, game]),
);

test.each(CUT)('%s %s, cut by reloads, ends as the uncut run does', async (_, mode, game) => {
  const options = { seed: 5, cuts: 5, seconds: 25 };
  const { report, tallies } = await expectSameAfterCuts(game, mode, options);
  expect([report.unranked, tallies.games]).toEqual([null, 1]);
});

describe('a run is stored', () => {
  test('every few seconds, for a tab that goes without a word', () => {
    const { seconds } = waitingIn(midRun()).earnings;
    expect(7 - seconds).toBeLessThanOrEqual(3);
  });

  test('as soon as a life is lost', () => {
    const player = openSession(invaders, rules, { seed: 1 });
    player.session.start();
    while (player.session.run.report().facts.lives === 5) player.advance(1 / 60);
    expect(continueIn(reopen(player)).session.run.ticks).toBe(player.session.run.ticks);
  });

  test('as it is now, while the player looks back', () => {
    const player = midRun();
    const now = player.session.run.report();
    scrubBy(player.session, -500);
    player.session.leave();
    const { session } = continueIn(reopen(player));
    expect([session.run.report(), session.unranked]).toEqual([now, null]);
  });

  test('with its options, its challenge and why it is unranked', () => {
    const link = '#/invaders?mode=pilot&seed=7&tune=gravity:4&loadout=twin&beat=900';
    const options = readLink(link, invaders, rules.knobs);
    const player = midRun(options);
    player.session.leave();
    const { session, address } = continueIn(reopen(player));
    expect([session.options, session.unranked]).toEqual([options, 'tuned']);
    expect(readLink(address.hash, invaders, rules.knobs)).toEqual(options);
    expect(session.attempt.isOnChallengeTerms).toBe(true);
  });

  test.each([
    ["a program's", (session) => session.startForProgram()],
    ["a program's bot's", (session) => session.startForProgram('casual')],
    ['given input by a program', (session) => session.holdActions(['fire'])],
    ['handed to the bot', (session) => session.inviteBot(true)],
  ])('unless it is %s', (_, change) => {
    const player = midRun();
    change(player.session);
    player.advance(4);
    player.session.leave();
    expect(waitingIn(player)).toBeUndefined();
  });

  test('or entered at once, if it cannot be', () => {
    const player = midRun();
    const { setItem } = player.store;
    player.store.setItem = (key, value) => {
      if (key.includes('-run-')) throw new DOMException('Full', 'QuotaExceededError');
      setItem(key, value);
    };
    player.session.leave();
    expect([waitingIn(player), gamesIn(player)]).toEqual([undefined, 1]);
  });
});

test('a ranked run stays ranked, whatever speed and aids the new page has', () => {
  const first = midRun();
  first.session.leave();
  const player = reopen(first);
  player.speed.value = 0.9;
  player.session.assist({ isPredicting: true });
  continueIn(player).session.resume();
  player.advance(1);
  expect([player.session.run.seconds, player.session.unranked]).toEqual([8, null]);
});

test('a run is continued from a storage that takes nothing more, and is known to be at risk', () => {
  const first = midRun();
  first.session.leave();
  const { setItem } = first.store;
  first.store.setItem = () => expect.unreachable();
  const { session, advance, save, told } = continueIn(reopen(first));
  session.resume();
  advance(1);
  expect([session.phase, told, save.runs.isFailing.value]).toEqual(['playing', [], true]);
  first.store.setItem = setItem;
  session.pause();
  expect([save.runs.isFailing.value, waitingIn(first).earnings.seconds]).toEqual([false, 8]);
});

test('a paused run that is erased does not come back', () => {
  const player = midRun();
  player.session.pause();
  player.save.runs.clear();
  player.session.leave();
  expect([waitingIn(player), gamesIn(player)]).toEqual([undefined, undefined]);
});

describe('a run counts once', () => {
  test('a reload after the loss does not undo it', () => {
    const player = midRun();
    player.advance(900);
    expect([player.session.phase, waitingIn(player), gamesIn(player)]).toEqual([
      'over',
      undefined,
      1,
    ]);
  });

  test.each([
    ['resumes', ({ session }) => session.resume()],
    ['hears of it', ({ session }) => session.letGoIfTaken()],
    ['plays on', ({ session, advance }) => [session.setPhase('playing'), advance(4)]],
    ['plays to the end', ({ session, advance }) => [session.setPhase('playing'), advance(900)]],
  ])('a tab that %s lets go of a run that another has continued', (_, act) => {
    for (const isOverThere of [false, true]) {
      const first = midRun();
      first.session.pause();
      const second = continueIn(reopen(first));
      second.session.resume();
      if (isOverThere) second.advance(900);
      act(first);
      expect([first.session.phase, first.told]).toEqual(['title', [expect.stringMatching(/tab/)]]);
      second.advance(900);
      expect([second.session.phase, gamesIn(first)]).toEqual(['over', 1]);
    }
  });

  test('a title that still offers a run which has ended says so', () => {
    const first = midRun();
    const { session, save, told } = reopen(first);
    const { id } = waitingRun(save, invaders);
    first.session.quit();
    expect([session.continueRun(id), dropRun(save, invaders, id)]).toEqual([false, false]);
    expect([told.length, waitingRun(save, invaders), gamesIn(first)]).toEqual([1, undefined, 1]);
  });

  test('two tabs each keep a run of their own', () => {
    const first = midRun();
    const second = midRun({}, first.store);
    for (const player of [first, second]) player.advance(900);
    expect([first.told, second.told, gamesIn(first)]).toEqual([[], [], 2]);
  });
});

describe('a run that does not go on is entered with what it had earned', () => {
  test('One ball past its goal, as a win', async () => {
    const player = openSession(pinball, await pinball.loadRules());
    const score = 1010;
    player.session.loaded.presentation.hud = (await pinball.loadPresentation()).hud;
    player.session.start();
    player.advance(2);
    player.session.run.state.score = score;
    player.session.leave();
    const { save } = reopen(player);
    dropRun(save, pinball, waitingRun(save, pinball).id);
    expect(save.scores('pinball', 'one-ball')).toMatchObject([{ score, outcome: 'won' }]);
    expect(save.tallies('pinball')).toMatchObject({ games: 1, wins: 1, totalScore: score });
  });

  test("a pinball run from before there were tables, among Astro's records", async () => {
    const player = openSession(pinball, await pinball.loadRules());
    player.session.start();
    player.advance(2);
    player.session.run.state.score = 640;
    player.session.leave();
    editStored(player, ({ earnings, checkpoint }) => {
      Object.assign(earnings, { stage: undefined, medal: undefined });
      Object.assign(checkpoint, { rulesVersion: 1, stageHash: undefined, link: '#/pinball' });
    });
    const { save, told } = tidied(player);
    expect(told).toEqual([expect.stringMatching(/cannot continue.*counted at 640/)]);
    expect(save.best('pinball', listOf(pinball, { mode: 'one-ball', stage: 'astro' })).score).toBe(
      640,
    );
  });

  test.each([
    ['is of older rules', (run) => run.checkpoint.rulesVersion--],
    ['is damaged', (run) => run.checkpoint.state.lives++],
    ['has a checkpoint of another shape', (run) => (run.checkpoint = [])],
  ])('one that %s', (_, edit) => {
    const player = midRun();
    player.session.leave();
    const { score } = player.session.run.report();
    editStored(player, edit);
    const { save, told } = tidied(player);
    expect(told).toEqual([expect.stringMatching(/cannot continue.*Star Invaders.*counted at/)]);
    expect(save.scores('invaders', 'cadet')).toMatchObject([{ score }]);
    expect(save.tallies('invaders')).toMatchObject({ games: 1, alienKills: score / 100 });
    expect([tidied(player).told, gamesIn(player)]).toEqual([[], 1]);
  });

  test('the oldest, when a fourth waits', () => {
    const store = memoryStore();
    const players = [1, 2, 3, 4].map(() => midRun({}, store));
    const { save } = tidied(players[0]);
    expect([save.runs.all.length, save.tallies('invaders').games]).toEqual([3, 1]);
  });

  test('but not one that is unranked', () => {
    const player = midRun({ seed: 1 });
    const { save } = reopen(player);
    expect(dropRun(save, invaders, waitingRun(save, invaders).id)).toBe(true);
    expect(save.tallies('invaders')).toEqual({});
  });
});

test.each([
  ['rules', (run) => run.checkpoint.rulesVersion++],
  ['format', (run) => run.version++],
])('a run of later %s is left alone', (_, edit) => {
  const player = midRun();
  editStored(player, edit);
  const { length } = player.store;
  const { save, told } = tidied(player);
  expect([waitingRun(save, invaders), told, player.store.length]).toEqual([undefined, [], length]);
});

test('a stored run of version 1 is continued, or entered, by every later release', () => {
  const text = readFileSync(new URL('waiting-run-1.json', import.meta.url), 'utf8');
  const { id } = JSON.parse(text);
  const store = memoryStore({ [`afterglow-arcade-run-${id}`]: text });
  const save = new Save(() => store, expect.unreachable);
  tidyWaitingRuns(save, () => {});
  dropRun(save, invaders, id);
  expect(save.scores('invaders', 'cadet')).toMatchObject([{ score: 1000, seconds: 7 }]);
  expect(save.tallies('invaders')).toMatchObject({ games: 1, alienKills: 10 });
});
