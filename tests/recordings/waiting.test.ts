// The tape of a run that waits in storage.
import { expect, test } from 'vitest';
import { recordingOf } from '../../src/recordings/recording';
import { recordingOfWaiting } from '../../src/session/packed-tape';
import { seek } from '../../src/session/rewind';
import { shareRun } from '../../src/session/share-run';
import { between, seeded } from '../../src/sim/random';
import { ticks } from '../../src/sim/time';
import { memoryStore } from '../save/memory-store';
import { continueIn, reopen } from '../session/cut-run';
import { openSession } from '../session/open-session';
import { check, playedIn } from './runs';

const { game, rules } = playedIn('spinner');

function keysOf(store) {
  return Array.from({ length: store.length }, (_, index) => store.key(index));
}

function sizeOf(store, isCounted = () => true) {
  return keysOf(store)
    .filter(isCounted)
    .reduce((sum, key) => sum + store.getItem(key).length, 0);
}

function withQuota(quota) {
  const store = memoryStore();
  const { setItem } = store;
  store.setItem = (key, value) => {
    if (sizeOf(store, (other) => other !== key) + value.length > quota)
      throw new DOMException('Full', 'QuotaExceededError');
    setItem(key, value);
  };
  return store;
}

function start(store) {
  const player = openSession(game, rules, {}, store);
  player.session.start();
  return player;
}

/** Aims in every frame and turns a key over now and then, but never fires, so the run does not end. */
async function fidget({ session, advance, key }, seconds, seed = 1) {
  const random = seeded(seed);
  for (let frame = 0; frame < seconds * 60; frame++) {
    session.run.input.pointer = { x: Math.round(between(random, 0, 17 * 64)) / 64, y: 5 };
    if (frame % 25 === 0) key('left', frame % 50 === 0);
    advance(1 / 60);
    await session.attempt.storedTape?.busy;
  }
}

async function reload(player) {
  player.session.leave();
  const next = continueIn(reopen(player));
  await next.session.attempt.storedTape?.busy;
  next.session.resume();
  return next;
}

const recorded = ({ session }) => recordingOf(session.loaded, session.history);
const isTape = (key) => key.endsWith('-tape');

test('it lasts through reloads, retuning, rewinds and more than the history keeps', async () => {
  let player = start();
  await fidget(player, 20);
  player.session.tune({ elasticity: 0.5 });
  player = await reload(player);
  await fidget(player, 30, 2);
  // Back into what has been packed.
  seek(player.session, ticks(22));
  await fidget(player, 1, 3);
  player = await reload(player);
  await fidget(player, 30, 4);
  seek(player.session, ticks(30));
  await fidget(player, 15, 5);
  player.advance(601);
  expect(player.session.history.start).toBeGreaterThan(ticks(45));
  player = await reload(player);

  const recording = recorded(player);
  expect([recording.ticks, recording.scores.values.length]).toEqual([ticks(646), 323]);
  expect(recording.setup.tuning.elasticity).toBe(rules.knobs.elasticity.default);
  expect((await check(recording)).isVerified).toBe(true);

  const { runs } = player.save;
  const [waiting] = runs.all;
  expect(await recordingOfWaiting(game, waiting, runs.tapeOf(waiting.id))).toEqual(recording);
  player.session.quit();
  expect(keysOf(player.store).filter(isTape)).toEqual([]);
});

test('what is written every few seconds does not grow with the changes', async () => {
  const player = start();
  await fidget(player, 120);
  const { latest, packed } = player.save.runs.all[0].checkpoint.tape;
  expect(latest.length).toBeLessThan(600);
  expect(packed).toBeGreaterThan(6500);
  expect(sizeOf(player.store, isTape) / packed).toBeLessThan(6);
});

test.each([
  ['the save would be left too little room', () => withQuota(110_000)],
  ['there is room for the run alone', () => withQuota(15_000)],
  [
    'other runs have taken the room for tapes',
    () =>
      memoryStore({
        'afterglow-arcade-run-other': '{"checkpoint":{}}',
        'afterglow-arcade-run-other-tape': 'x'.repeat(999_000),
      }),
  ],
])('the run goes on without it when %s', async (_, makeStore) => {
  const player = start(makeStore());
  await fidget(player, 20);
  expect((await check(recorded(player))).isVerified).toBe(true);
  const next = await reload(player);
  expect(next.session.run.report()).toEqual(player.session.run.report());
  expect(keysOf(next.store).filter((key) => isTape(key) && !key.includes('other'))).toEqual([]);
  await expect(shareRun(recorded(next), rules)).rejects.toThrow('recorded from its start');
});

test.each([
  ['its packed parts', isTape, (text) => text.slice(0, -5)],
  [
    'its latest changes',
    (key) => key.includes('-run-'),
    (text) => text.replace('"point"', '"pint"'),
  ],
])('the run goes on without it after damage to %s', async (_, isDamaged, damage) => {
  const player = start();
  await fidget(player, 20);
  player.session.leave();
  for (const key of keysOf(player.store).filter(isDamaged))
    player.store.setItem(key, damage(player.store.getItem(key)));
  const next = await reload(player);
  await fidget(next, 4);
  expect([next.session.run.seconds, recorded(next)]).toEqual([24, null]);
});
