import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MATCH_SECONDS } from '../../src/games/dodgeball/rules/tournament/scoring';
import { starterTable } from '../../src/games/pinball/rules/table/starter';
import { fromStored, readRecordingFile, recordingFile, toStored } from '../../src/recordings/file';
import { LONGEST_LINK, packRecording, unpackRecording } from '../../src/recordings/link';
import { splitLink } from '../../src/session/links';
import { defaultTuning } from '../../src/sim/knobs';
import { ticks } from '../../src/sim/time';
import { busyKeys, check, inOneOrder, LISTED, playedIn, record } from './runs';

const pinball = playedIn('pinball');
const sample = record(pinball, { seconds: 6 });

test.each(LISTED)('$id: a bot’s run checks out from a link and from a file', async (played) => {
  const { gravity } = played.rules.knobs;
  const meddle = (run) => run.ticks === 300 && (run.tuning.gravity = gravity.default + Math.PI / 9);
  const recording = record(played, { seconds: 5, meddle });
  const linked = await unpackRecording(await packRecording(recording));
  expect(inOneOrder(linked)).toStrictEqual(inOneOrder(recording));
  const { recording: checked, isVerified } = await check(linked);
  expect(isVerified).toBe(true);
  expect(linked.scores.values).toEqual(
    checked.scores.values.filter((_, second) => second % 2 === 0),
  );

  const { fileName, text } = await recordingFile(checked);
  const filed = await readRecordingFile(new File([text], fileName));
  expect({ ...filed, trace: null }).toStrictEqual({ ...checked, trace: null });
  const { width, height } = played.rules.field;
  expect(filed.trace.values.map(Boolean)).toEqual(checked.trace.values.map(Boolean));
  for (const [index, exact] of checked.trace.values.entries()) {
    const { x, y } = filed.trace.values[index] ?? {};
    if (exact) expect(Math.hypot(x - exact.x, y - exact.y)).toBeLessThan((width + height) / 700);
  }
  expect(await fromStored(await toStored(filed))).toStrictEqual(filed);
});

test('any numbers survive exactly', async () => {
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.integer({ min: -4000, max: 4000 }).map((steps) => steps / 64),
    fc.constant(-0),
  );
  const [player, name] = [fc.constantFrom(0, 1), fc.string({ unit: 'binary', maxLength: 3 })];
  const plain = (fields) => fc.record(fields, { noNullPrototype: true });
  const of = (type, fields) => plain({ type: fc.constant(type), ...fields });
  const motion = { x: number, y: number, vx: number, vy: number };
  const change = fc.oneof(
    of('press', { player, action: name }),
    of('stick', { player, x: number, y: number }),
    of('point', { x: number, y: number }),
    of('tune', { knob: name, value: number }),
    of('place', { placement: plain({ id: name, kind: name, isNew: fc.boolean(), ...motion }) }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(600), change), { maxLength: 30 }), async (steps) => {
      let tick = 0;
      const changes = steps.map(([gap, rest]) => ({ tick: (tick += gap), ...rest }));
      const recording = { ...sample, ticks: tick + 1, changes };
      const read = await unpackRecording(await packRecording(recording));
      expect(inOneOrder(read)).toStrictEqual(inOneOrder(recording));
    }),
  );
});

test('someone’s own table travels inside, with the lab’s grabs', async () => {
  const stage = await pinball.game.stages.readOwn(() => ({ ...starterTable(), name: 'Mine 🎱' }));
  const rules = await pinball.game.loadRules(stage);
  const motion = { x: 0.25, y: 0.6 + 1e-9, vx: -0, vy: 1 / 3 };
  const meddle = (run) => run.ticks === 100 && run.add('ball', motion);
  const recording = record({ ...pinball, stage, rules }, { seconds: 3, meddle });
  const read = await unpackRecording(await packRecording(recording));
  expect(read.changes.find(({ type }) => type === 'place').placement).toMatchObject(motion);
  expect([read.stage.file.name, (await check(read)).isVerified]).toEqual(['Mine 🎱', true]);
});

test.each(LISTED)('$id: five minutes of busy keys fit in a link', async (played) => {
  const { actions, knobs } = played.rules;
  const values = Array.from({ length: 150 }, (_, index) => index ** 2 * 97);
  const recording = {
    ...record(played, { seconds: 0.1, setup: { seed: 4e9, tuning: defaultTuning(knobs) } }),
    ticks: ticks(300),
    // A match of the tournament cannot last so long.
    changes: busyKeys(actions, played.modes.includes('tournament') ? MATCH_SECONDS : 300, 8),
    scores: { every: ticks(2), values },
  };
  const text = await packRecording(recording);
  const page = `https://example.github.io/afterglow-arcade/#/${played.game.id}`;
  const address = `${page}?mode=super-senior&seed=4000000000&beat=2153497&run=${text}`;
  expect(address.length).toBeLessThanOrEqual(LONGEST_LINK);
  const read = await unpackRecording(text);
  expect(inOneOrder(read).changes).toEqual(inOneOrder(recording).changes);
  expect(read.scores).toEqual({ every: ticks(10), values: values.filter((_, at) => at % 5 === 0) });
});

describe('a link reads the same', () => {
  const wrapped = (text, gap) => text.match(/.{1,60}/g).join(gap);
  test.each([
    ['as it is', (text) => text],
    ['before a stop and a bracket', (text) => `${text}).`],
    ['in emphasis', (text) => `${text}_**`],
    ['with a word stuck to it', (text) => `${text}%20Enjoy!`],
    ['before a tracking option', (text) => `${text}&utm_source=chat`],
    ['wrapped and quoted', (text) => wrapped(text, '\r\n> ')],
    ['wrapped and percent-encoded', (text) => encodeURIComponent(wrapped(text, '\n'))],
    ['encoded twice', (text) => wrapped(text, '%250A')],
    ['with zero-width spaces', (text) => wrapped(text, '%E2%80%8B')],
    [
      'with every letter encoded',
      (text) => text.replace(/./g, (c) => `%${c.charCodeAt(0).toString(16)}`),
    ],
  ])('%s', async (_, send) => {
    const text = await packRecording(sample);
    expect(text).toMatch(/^[\da-z]+$/i);
    const { query } = splitLink(`#/watch?run=${send(text)}`);
    expect(await unpackRecording(query.get('run'))).toEqual(await unpackRecording(text));
  });
});
