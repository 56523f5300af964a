// Stages in links, records, challenges and waiting runs, through the example game's courses.
import { describe, expect, test } from 'vitest';
import { dot } from '../../docs/example-game';
import { defineGame } from '../../src/games/contract/game';
import { stageFiles } from '../../src/games/contract/stage-files';
import { Stages } from '../../src/games/contract/stages';
import { dodgeball } from '../../src/games/dodgeball';
import { linkTo, readRunOptions, splitLink } from '../../src/session/links';
import { listOf, medalOf } from '../../src/session/records';
import { writeResult } from '../../src/session/result-writer';
import { selectionFor } from '../../src/session/selection';
import { tidyRunsOf } from '../../src/session/waiting';
import { memoryStore } from '../save/memory-store';
import { openSession, playByKeys } from './open-session';

const { knobs } = await dot.loadRules();
const queryOf = (text) => splitLink(`#/dot?${text}`).query;
const read = (text, game = dot) => readRunOptions(queryOf(text), game, knobs);
const OWN = { name: '<b>Mine</b>', coins: [{ x: 3, y: 3 }], silver: 9, gold: 5 };

async function open(wanted, options = {}, store = memoryStore()) {
  const stage = await dot.stages.load(wanted);
  return openSession(dot, await dot.loadRules(stage), { mode: 'course', ...options }, store, stage);
}

function finish(player, waitSeconds = 0) {
  player.session.start();
  player.advance(waitSeconds);
  playByKeys(player, 61);
  return player.session.run.report();
}

/** The example with other files. */
function withFiles(files, original) {
  const glob = Object.entries(files).map(([name, data]) => [`./stages/${name}`, async () => data]);
  const spec = {
    ...dot.stages.spec,
    original,
    files: stageFiles('', () => Object.fromEntries(glob)),
  };
  return defineGame({ ...dot, stages: Stages.of(spec) });
}

describe('files', () => {
  test('they are in the order of their names, less any number, and the original is first', () => {
    const files = {
      '10-last.json': OWN,
      '02-Mid-2.json': OWN,
      'astro.json': OWN,
      '01-one.json': OWN,
    };
    expect(withFiles(files).stages.ids).toEqual(['one', 'mid-2', 'last', 'astro']);
    expect(withFiles(files, 'astro').stages.ids).toEqual(['astro', 'one', 'mid-2', 'last']);
  });

  test('a bad one is named with its fault, and the others still load', async () => {
    const { stages } = withFiles({ 'a.json': OWN, 'b.json': { ...OWN, gold: 'soon' } });
    await expect(stages.load('b')).rejects.toThrow(/stage "b" cannot be read\. gold: .*"soon"/);
    expect((await stages.load('a')).file.name).toBe(OWN.name);
  });
});

describe('links', () => {
  test.each([
    ['', 'classic', null],
    ['mode=course', 'course', 'zigzag'],
    ['Stage=Corners&mode=course).', 'course', 'corners'],
    ['stage=corners', 'course', 'corners'],
  ])('%j is %s on %s', (text, mode, stage) => {
    expect(read(text)).toMatchObject({ options: { mode, stage }, problems: [] });
  });

  test.each([
    ['stage=moon', dot, 'zigzag', 'Unknown stage "moon". Choose from: zigzag, corners.'],
    [
      'stage=constructor',
      dot,
      'zigzag',
      'Unknown stage "constructor". Choose from: zigzag, corners.',
    ],
    [
      'stage=corners&mode=classic',
      dot,
      null,
      'Unknown stage "corners". The mode "classic" has no stages.',
    ],
    [
      'mode=freshman&stage=gym',
      dodgeball,
      null,
      'Unknown stage "gym". The mode "freshman" has no stages.',
    ],
  ])('%s is named, and the rest counts', (text, game, stage, problem) => {
    expect(read(`${text}&seed=4`, game)).toMatchObject({
      options: { stage, seed: 4 },
      problems: [problem],
    });
  });

  test('one that the arcade writes names its stage', () => {
    expect(linkTo(dot, knobs, read('stage=corners&seed=3').options)).toBe(
      '#/dot?mode=course&stage=corners&seed=3',
    );
  });

  test('but not the original, whose links are as they always were', () => {
    const game = withFiles({ 'a.json': OWN, 'old.json': OWN }, 'old');
    const { options } = read('stage=old&seed=3', game);
    expect(linkTo(game, knobs, options)).toBe('#/dot?mode=course&seed=3');
    expect(read('mode=course&seed=3', game).options).toEqual(options);
  });

  test.each([
    ['', 'course', 'corners'],
    ['mode=course', 'course', 'corners'],
    ['stage=zigzag', 'course', 'zigzag'],
    ['mode=classic', 'classic', null],
    ['mode=course&beat=3', 'course', 'zigzag'],
  ])('after a run on Corners, %j opens %s on %s', async (text, mode, stage) => {
    const { session, save } = await open('corners');
    session.start();
    expect(selectionFor(queryOf(text), dot, save)).toEqual({ mode, stage });
  });

  test('the address names the default stage only if another was played last', async () => {
    const { session, save, address } = await open('zigzag');
    session.next.setMode('course');
    expect(address.hash).toBe('#/dot?mode=course');
    save.setLastStage('dot', 'corners');
    session.next.setMode('course');
    expect(address.hash).toBe('#/dot?mode=course&stage=zigzag');
  });
});

describe('records', () => {
  test('each stage has its own top ten and medal, and a worse medal leaves the better', async () => {
    const player = await open('corners');
    const { session, save } = player;
    const medals = [20, 0, 20].map((wait) => [
      finish(player, wait).facts.medal,
      session.ranking.newRecords.isNewMedal,
      save.medal('dot', 'course/corners'),
    ]);
    expect(medals).toEqual([
      [1, true, 1],
      [3, true, 3],
      [1, false, 3],
    ]);
    expect(Object.keys(save.storage.data.scores.dot)).toEqual(['course/corners']);
    expect(save.scores('dot', 'course/corners')).toHaveLength(3);
    expect(medalOf(save, dot, { mode: 'course', stage: 'zigzag' })).toBe(0);
  });

  test('an unranked run keeps no medal', async () => {
    const player = await open('corners', { seed: 1 });
    expect(finish(player).facts.medal).toBeGreaterThan(0);
    expect(player.save.storage.data.medals).toBeUndefined();
  });

  test('records and waiting runs from before there were stages belong to the original', async () => {
    const game = withFiles({ 'a.json': OWN, 'old.json': OWN }, 'old');
    const { save } = await open('zigzag');
    writeResult(save, game, {
      mode: 'course',
      loadout: [],
      score: 5,
      seconds: 9,
      outcome: 'won',
      tallies: {},
    });
    const [old, other] = ['old', 'a'].map((stage) => ({ mode: 'course', stage }));
    expect([listOf(game, old), save.best('dot', 'course').score]).toEqual(['course', 5]);
    expect([medalOf(save, game, old), medalOf(save, game, other)]).toEqual([1, 0]);
  });

  test("a run on someone's own file is unranked, and stores nothing of itself", async () => {
    const player = await open(await dot.stages.readOwn(() => OWN));
    const { session, save, advance } = player;
    session.start();
    advance(0.1);
    session.pause();
    expect(save.runs.all).toEqual([]);
    expect(finish(player).outcome).toBe('won');
    expect([session.unranked, session.couldBeRanked]).toEqual(['file', false]);
    const { scores, tallies, medals, settings } = save.storage.data;
    expect([scores, tallies, medals, settings.stages]).toEqual([
      {},
      undefined,
      undefined,
      undefined,
    ]);
  });
});

test('a challenge is off on another stage, and on again back on its own, with the knobs kept', async () => {
  const tuning = { gravity: 2 };
  const first = await open('corners', { seed: 5, beat: { score: 3 }, tuning });
  const [away, back] = await Promise.all(['zigzag', 'corners'].map((id) => open(id, { seed: 5 })));
  away.session.next.follow(first.session.next);
  back.session.next.follow(away.session.next);
  const terms = [away, back].map(({ session }) => {
    session.start();
    return [session.options.beat, session.attempt.isOnChallengeTerms, session.run.tuning];
  });
  expect(terms).toEqual([
    [null, false, tuning],
    [{ score: 3 }, true, tuning],
  ]);
  expect(back.address.hash).toBe('#/dot?mode=course&stage=corners&beat=3&tune=gravity:2');
});

describe('a waiting run', () => {
  async function leaveOne() {
    const player = await open('corners');
    player.session.start();
    playByKeys(player, 6);
    player.session.leave();
    return { ...player, report: player.session.run.report() };
  }

  test('goes on, and is entered, on its own stage', async () => {
    const { store, report } = await leaveOne();
    const player = await open('corners', {}, store);
    const { session, save } = player;
    expect(session.continueRun(save.runs.all[0].id)).toBe(true);
    expect([session.run.report(), session.options.stage]).toEqual([report, 'corners']);
    session.resume();
    playByKeys(player, 61);
    expect(save.scores('dot', 'course/corners')).toMatchObject([{ score: 5, outcome: 'won' }]);
  });

  test.each([
    ['has changed', { 'corners.json': OWN }, 'corners', 0],
    ['is gone', { 'other.json': OWN }, 'other', 0],
    ['is not the one that is loaded', { 'corners.json': OWN, 'other.json': OWN }, 'other', 1],
  ])('whose stage %s', async (_, files, loaded, waiting) => {
    const { save, report } = await leaveOne();
    const [game, told] = [withFiles(files), []];
    tidyRunsOf(save, { game, stage: await game.stages.load(loaded) }, (text) => told.push(text));
    expect([save.runs.all.length, told.length]).toEqual([waiting, 1 - waiting]);
    expect(save.best('dot', 'course/corners')?.score).toBe(waiting ? undefined : report.score);
  });
});
