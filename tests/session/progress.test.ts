// Stages that open in turn, and modes that restart at once, through the example game's courses.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dot } from '../../docs/example-game';
import { defineGame } from '../../src/games/contract/game';
import { Stages } from '../../src/games/contract/stages';
import { readSave, saveFile } from '../../src/save/file';
import { emptySave, SAVE_KEY } from '../../src/save/format';
import { describeLosses } from '../../src/save/summary';
import { stagesToOpen } from '../../src/session/progress';
import { medalOf } from '../../src/session/records';
import { memoryStore } from '../save/memory-store';
import { openSave } from '../save/open-save';
import { openSession, playByKeys } from './open-session';

const SAMPLE = readFileSync('tests/save/save-finished-1.json', 'utf8');
const IDS = [...'abcdefg'];
const files = new Map(IDS.map((id) => [id, dot.stages.spec.files.get('corners')]));
const game = defineGame({
  ...dot,
  modes: [
    { ...dot.modes[1], hasShortAttempts: true },
    { ...dot.modes[1], id: 'pair', twoPlayers: {} },
  ],
  stages: Stages.of({ ...dot.stages.spec, files, opensNext: 2 }),
});
const opened = (save, mode = 'course') =>
  IDS.filter((id) => stagesToOpen(save, game, mode, id).length === 0).join('');

async function open(id, store = memoryStore()) {
  const stage = await game.stages.load(id);
  return openSession(game, await game.loadRules(stage), {}, store, stage);
}

function win(player) {
  playByKeys(player, 61);
  expect(player.session.run.report().outcome).toBe('won');
}

describe('locks', () => {
  test('only the first is open, and each win opens the next two', async () => {
    const store = memoryStore();
    const { save } = await open('a', store);
    expect([opened(save), stagesToOpen(save, game, 'course', 'd')]).toEqual(['a', ['b', 'c']]);
    for (const [id, expected] of [
      ['a', 'abc'],
      ['f', 'abcfg'],
      ['b', 'abcdfg'],
    ]) {
      const player = await open(id, store);
      player.session.start();
      win(player);
      expect(opened(player.save)).toBe(expected);
    }
  });

  test('two people have those that one has opened, and their own win opens more, for two only', async () => {
    const player = await open('a');
    const { session, save } = player;
    session.start();
    win(player);
    const pair = await open('c', player.store);
    pair.session.next.setMode('pair');
    pair.session.start();
    win(pair);
    expect([opened(pair.save, 'pair'), opened(pair.save)]).toEqual(['abcde', 'abc']);
    expect(medalOf(pair.save, game, { mode: 'pair', stage: 'c' })).toBe(0);
    expect(pair.save.scores('dot', 'pair/c')).toEqual([]);
    expect(pair.save.tallies('dot')).toEqual(save.tallies('dot'));
  });

  test('without `opensNext` all are open', () => {
    expect(stagesToOpen(openSave().save, dot, 'course', 'corners')).toEqual([]);
  });

  test('a slowed win opens them for good, with no medal and no score', async () => {
    const player = await open('a');
    player.speed.value = 0.5;
    player.session.start();
    win(player);
    const { save } = openSave(player.store);
    const medal = medalOf(save, game, { mode: 'course', stage: 'a' });
    expect([opened(save), medal, save.scores('dot', 'course/a')]).toEqual(['abc', 0, []]);
  });

  test('a win that storage refuses opens them for as long as the page lasts', async () => {
    const player = await open('a');
    player.store.setItem = () => {
      throw new Error('Full');
    };
    player.session.start();
    win(player);
    player.save.refresh();
    expect([player.save.isStored, opened(player.save)]).toEqual([false, 'abc']);
  });

  test.each([
    ['a bot', (session) => session.inviteBot(true)],
    ['a program', (session) => session.holdActions([])],
  ])('a slowed win with the help of %s opens nothing', async (_, help) => {
    const player = await open('a');
    player.speed.value = 0.5;
    player.session.start();
    help(player.session);
    player.advance(1);
    player.session.yieldToPlayer();
    win(player);
    expect([player.session.unranked, opened(player.save)]).toEqual(['slowed', 'a']);
  });

  test("a bot's help is remembered by a run that waits", async () => {
    const first = await open('a');
    first.speed.value = 0.5;
    first.session.start();
    first.session.inviteBot(true);
    first.advance(1);
    first.session.yieldToPlayer();
    first.session.leave();
    const player = await open('a', first.store);
    player.session.continueRun(player.save.runs.all[0].id);
    player.session.resume();
    win(player);
    expect(opened(player.save)).toBe('a');
  });
});

describe('the save', () => {
  test('the sample opens whole, and two tabs each add a finish and lower no medal', () => {
    const store = memoryStore();
    store.setItem(SAVE_KEY, SAMPLE);
    const [{ save, told }, other] = [openSave(store), openSave(store).save];
    expect(readSave(saveFile(save.storage).text)).toEqual(JSON.parse(SAMPLE));
    expect([opened(save), told]).toEqual(['abcde', []]);
    save.recordMedal('dot', 'course/d', 3);
    for (const id of 'de') other.recordMedal('dot', `course/${id}`, 0);
    const later = openSave(store).save;
    expect([opened(later), later.medal('dot', 'course/d')]).toEqual(['abcdefg', 3]);
  });

  test('a merge keeps the finishes of both, and a replacement names those that would go', () => {
    const { save } = openSave();
    for (const id of 'ce') save.recordMedal('dot', `course/${id}`, 0);
    save.storage.merge(readSave(SAMPLE));
    expect([opened(save), save.medal('dot', 'course/c')]).toEqual(['abcdefg', 2]);
    expect(describeLosses(save.storage.data, emptySave(), (_, list) => list)[0]).toContain(
      'A finish in course/e',
    );
  });
});

test('where restarts are at once, only a win enters the high scores', async () => {
  const player = await open('a');
  const { session, save } = player;
  for (const seconds of [0, 61]) {
    session.start();
    playByKeys(player, 6);
    expect(session.run.report()).toMatchObject({ score: expect.toSatisfy(Boolean), outcome: null });
    player.advance(seconds);
  }
  expect([save.scores('dot', 'course/a'), opened(save)]).toEqual([[], 'a']);
  session.start();
  win(player);
  expect(save.scores('dot', 'course/a')).toMatchObject([{ outcome: 'won' }]);
});
