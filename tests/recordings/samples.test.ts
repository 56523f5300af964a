// What version 1 wrote. Every later release must read these files as they are, whatever its rules.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkGame } from '../../src/games/catalogue';
import { fromStored, readRecordingFile } from '../../src/recordings/file';
import { unpackRecording } from '../../src/recordings/link';
import { recordingOf } from '../../src/recordings/recording';
import { loadRulesFor } from '../../src/recordings/rules';
import { WaitingRuns } from '../../src/save/waiting-runs';
import { recordingOfWaiting } from '../../src/session/packed-tape';
import { defaultTuning } from '../../src/sim/knobs';
import { memoryStore } from '../save/memory-store';
import { continueIn } from '../session/cut-run';
import { openSession } from '../session/open-session';
import { check } from './runs';

const sample = (name) => readFileSync(`tests/recordings/${name}`, 'utf8');
const hold = (tick, action, isDown, player = 0) => ({ tick, type: 'hold', player, action, isDown });
const stick = (tick, x, y) => ({ tick, type: 'stick', player: 0, x, y });
const SHOT = { id: 'shot-18', kind: 'shot', isNew: true, x: 15, y: 9, vx: 0, vy: 10 };

const RUN = {
  game: 'invaders',
  rulesVersion: 1,
  stage: null,
  setup: { seed: 9, mode: 'cadet', tuning: { gravity: 3, marchSpeed: 2.2 }, loadout: ['twin'] },
  ticks: 1440,
  changes: [
    hold(10, 'left', true),
    hold(40, 'left', false),
    { tick: 400, type: 'press', player: 0, action: 'fire' },
    stick(420, 0.5, -0.25),
    stick(430, 1 / 3, 0),
    stick(440, 0, 0),
    hold(450, 'right', true, 1),
    ...[0, 1, 2, 3, 4, 5].map((n) => ({ tick: 460 + n, type: 'point', x: 12.5 + n, y: 3.015625 })),
    { tick: 470, type: 'tune', knob: 'gravity', value: 0.7 },
    { tick: 480, type: 'place', placement: SHOT },
    hold(500, 'fire', true),
    hold(1100, 'left', true),
  ],
  result: { score: 700, outcome: null, hash: 'b9eaab53' },
};

async function expectToOpen(recording) {
  const { whyNotReplayed } = await loadRulesFor(recording);
  if (checkGame(recording.game).rulesVersion > 1) expect(whyNotReplayed).toContain('earlier rules');
  else expect((await check(recording)).isVerified).toBe(true);
}

test('a link', async () => {
  const recording = await unpackRecording(sample('link-version-1.txt').split('run=')[1]);
  const scores = { every: 480, values: [0, 0, 400] };
  expect(recording).toMatchObject({ ...RUN, scores, trace: null });
  await expectToOpen(recording);
});

test('a file', async () => {
  const recording = await readRecordingFile(new Blob([sample('file-version-1.json')]));
  const scores = { every: 240, values: [0, 0, 0, 100, 400, 700, 700] };
  expect(recording).toMatchObject({ ...RUN, scores, trace: { every: 24, values: { length: 61 } } });
  expect(recording.trace.values.at(-1)).toEqual({ x: 0.8125, y: 1.5 });
  await expectToOpen(recording);
});

test('a waiting run’s tape', async () => {
  const store = memoryStore(JSON.parse(sample('waiting-version-1.json')));
  const runs = new WaitingRuns(() => store);
  const [waiting] = runs.all;
  const recording = await recordingOfWaiting(
    checkGame('dodgeball'),
    waiting,
    runs.tapeOf(waiting.id),
  );
  expect(recording).toMatchObject({ ticks: 730, setup: { seed: 5 }, changes: { length: 725 } });
  expect([recording.changes[0], recording.changes.at(-1)]).toEqual([
    stick(0, -4 / 64, 0),
    hold(725, 'up', false),
  ]);
  await expectToOpen(recording);
});

// Each has a waiting run, and the recording of that run when it was left to go on for 20 s.
describe.each(Object.entries(JSON.parse(sample('fewer-actions-1.json'))))(
  'from before %s gained actions or knobs',
  (id, { storage, recording: stored }) => {
    test('a recording plays the same', async () => {
      expect((await check(await fromStored(stored))).isVerified).toBe(true);
    });

    test('a waiting run goes on the same, ranked, and is recorded the same', async () => {
      const game = checkGame(id);
      const rules = await game.loadRules();
      const texts = Object.entries(storage).map(([key, run]) => [key, JSON.stringify(run)]);
      const player = openSession(game, rules, {}, memoryStore(Object.fromEntries(texts)));
      const { session } = continueIn(player);
      const tuning = defaultTuning(rules.knobs);
      expect([session.run.tuning, session.run.setup.tuning]).toEqual([tuning, tuning]);
      session.resume();
      player.advance(20);
      const { changes, result } = await fromStored(stored);
      const recording = recordingOf(session.loaded, session.history);
      expect(recording).toMatchObject({ result, changes: { length: changes.length } });
      expect([session.unranked, session.ranking.hasMixedTerms]).toEqual([null, false]);
    });
  },
);
