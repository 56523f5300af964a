import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { starterTable } from '../../src/games/pinball/rules/table/starter';
import { toText } from '../../src/recordings/armour';
import { ByteWriter } from '../../src/recordings/bytes';
import { fromStored, readRecordingFile, toStored } from '../../src/recordings/file';
import { MOST_TICKS } from '../../src/recordings/limits';
import { packRecording, unpackRecording } from '../../src/recordings/link';
import { loadRulesFor } from '../../src/recordings/rules';
import { check, playedIn, record } from './runs';

const sample = record(playedIn('pinball'), { seconds: 3 });
const text = await packRecording(sample);
const stored = await toStored(sample);
const sent = async (changes, from = sample) =>
  unpackRecording(await packRecording({ ...from, ...changes }));

describe('a link', () => {
  test('that is cut anywhere says so', async () => {
    for (let length = 0; length < text.length; length++)
      await expect(unpackRecording(text.slice(0, length))).rejects.toThrow('was cut short');
  });

  test('with any character of its body changed is damaged', async () => {
    for (let at = text.indexOf('c'); at < text.length; at++) {
      const other = text.slice(0, at) + (text[at] === 'a' ? 'b' : 'a') + text.slice(at + 1);
      await expect(unpackRecording(other)).rejects.toThrow('is damaged');
    }
  });

  test.each([
    [`2${text.slice(1)}`, 'newer format, version 2'],
    ['hello', 'does not begin like one'],
    ['1'.repeat(1_000_001), '1,000,001 characters in its link, and the limit is 1,000,000'],
  ])('is refused with its cause (%#)', (given, cause) =>
    expect(unpackRecording(given)).rejects.toThrow(cause),
  );

  test.each([
    ['score', { result: { ...sample.result, score: 99999 } }],
    ['outcome', { result: { ...sample.result, outcome: 'won' } }],
    ['length', { ticks: sample.ticks + 1 }],
    ['input', { changes: [] }],
  ])('with a doctored %s reads, and does not check out', async (_, changes) => {
    expect((await check(await sent(changes))).isVerified).toBe(false);
  });
});

describe('the limits', () => {
  /** Each column is its bytes, and the size that it claims. The first is the description. */
  function packed(description, ...columns) {
    const all = [[Buffer.from(JSON.stringify(description))], ...columns];
    const writer = new ByteWriter();
    for (let index = 0; index < 7; index++) {
      const [bytes, size = bytes.length] = all[index] ?? [Buffer.alloc(0)];
      const deflated = deflateRawSync(bytes);
      for (const count of [size, deflated.length]) writer.whole(count);
      writer.append(deflated);
    }
    return { ...stored, data: toText(writer.bytes) };
  }
  const zeros = Buffer.alloc(50_000_000);

  test.each([
    [() => packed({ tracks: [] }, [zeros]), 'bytes when unpacked, and the limit is 48,000,000'],
    [() => packed({ tracks: [] }, [zeros, 100]), 'unpacks to more than it says'],
    [() => packed({ tracks: [], run: 'a'.repeat(1e6) }), 'bytes of description'],
    [() => packed({ tracks: [['press', 'left', 2_000_001]] }), '2,000,001 changes'],
    [() => packed({ tracks: [], trace: [1, 1e9] }), 'values of its trace'],
    [() => packed({ tracks: [['press', 'left', 5]] }), 'holds less than it lists'],
    [() => packed({ tracks: [] }, [Buffer.alloc(1)]), 'holds more than it lists'],
    [() => ({ ...stored, ticks: MOST_TICKS + 240 }), 'lasts 6:00:01, and the limit is 6 hours'],
    [() => ({ ...stored, ticks: 1 }), 'and ends at tick 1'],
  ])('refuse a recording (%#)', (make, cause) => expect(fromStored(make())).rejects.toThrow(cause));

  test('hold for the writer too', async () => {
    await expect(toStored({ ...sample, ticks: MOST_TICKS + 1 })).rejects.toThrow('6 hours');
    const changes = sample.changes.toReversed().filter(({ type }) => type === 'hold');
    await expect(packRecording({ ...sample, changes })).rejects.toThrow('out of order');
  });
});

describe('a file', () => {
  const json = (changes) => JSON.stringify({ ...stored, ...changes });
  const nested = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;

  test.each([
    [readFileSync('tests/save/export-0.1.0.json'), 'It is a save, not a recording'],
    [readFileSync('tests/save/preset-version-1.json'), 'It is a preset, not a recording'],
    [JSON.stringify(starterTable()), 'It is a pinball table'],
    [readFileSync('docs/hall.jpg'), 'It is not a recording file'],
    ['', 'The file is empty'],
    ['[]', 'It is not a recording'],
    [json().slice(0, -40), 'It is not valid JSON'],
    [json({ version: 2, ticks: 'later' }), 'newer format, version 2'],
    [json({ version: '1' }), '"version" cannot be "1"'],
    [json({ result: undefined }), 'it has no "result"'],
    [json({ setup: { ...stored.setup, seed: -1 } }), '"setup.seed" cannot be -1'],
    [json({ data: stored.data.slice(0, 50) }), 'was cut short'],
    [
      json({ stage: { id: null, hash: '', file: 0 } }).replace('"file":0', `"file":${nested}`),
      '"stage.file"',
    ],
  ])('is refused with its cause (%#)', (content, cause) =>
    expect(readRecordingFile(new Blob([content]))).rejects.toThrow(cause),
  );

  test('that is too large is refused unread', () =>
    expect(readRecordingFile({ size: 20_000_001 })).rejects.toThrow('the limit is 20 MB'));
});

describe('the rules', () => {
  const invaders = record(playedIn('invaders'), { seconds: 1 });
  const setup = (changes, from = sample) => ({ ...from, setup: { ...from.setup, ...changes } });
  const given = (...changes) => ({ changes: changes.map((change) => ({ tick: 5, ...change })) });
  const place = (changes) => ({
    type: 'place',
    placement: {
      id: 'ball-1',
      kind: 'ball',
      isNew: false,
      x: 0.2,
      y: 0.6,
      vx: 0,
      vy: 0,
      ...changes,
    },
  });
  const FAULTS = [
    [setup({ mode: 'ten-ball' }), 'Unknown mode "ten-ball"'],
    [setup({ loadout: ['twin'] }), 'Unknown gear "twin"'],
    [setup({ loadout: ['laser'] }, invaders), 'Unknown gear "laser"'],
    [setup({ loadout: ['twin', 'spread'] }, invaders), 'cannot be fitted together'],
    [setup({ tuning: { magnet: 1 } }), 'Unknown knob "magnet"'],
    [setup({ tuning: { gravity: 1e9 } }), 'gravity must be a number from'],
    [{ stage: null }, 'It names no stage'],
    [{ stage: { id: null, hash: '', file: { parts: 3 } } }, 'Its own stage cannot be read'],
    [given({ type: 'press', player: 0, action: '__proto__' }), 'Unknown action "__proto__"'],
    [given({ type: 'tune', knob: 'gravity', value: -99 }), 'gravity must be a number from'],
    [given({ type: 'stick', player: 1, x: 1, y: 1 }), 'A stick cannot be tilted as far as 1, 1'],
    [given(place({ kind: 'flipper' })), 'Unknown kind to move "flipper"'],
    [given(place({ x: 1e9 })), "A ball's x must be"],
    [given(place({ vx: 1e300 })), "A ball's speed must be"],
    [given(...Array(201).fill(place())), '201 bodies moved in one tick'],
  ];

  test.each(FAULTS)('refuse what they could not have been given (%#)', async (changes, cause) => {
    await expect(loadRulesFor(await sent(changes))).rejects.toThrow(cause);
  });

  test.each(FAULTS)('of another version judge nothing (%#)', async (changes) => {
    const { whyNotReplayed } = await loadRulesFor(await sent({ ...changes, rulesVersion: 0 }));
    expect(whyNotReplayed).toContain('under earlier rules');
  });

  test.each([
    [{ rulesVersion: 99 }, 'under later rules of Astro Pinball: version 99'],
    [{ stage: { id: 'astro', hash: '0' } }, 'has changed since it was played'],
    [{ stage: { id: 'moon', hash: '0' } }, 'does not have its table, "moon"'],
  ])('say why they do not replay it (%#)', async (changes, why) => {
    const found = await loadRulesFor(await sent(changes));
    expect(found).toMatchObject({ rules: null, whyNotReplayed: expect.stringContaining(why) });
  });

  test('name a game that is unknown', async () => {
    await expect(loadRulesFor(await sent({ game: 'golf' }))).rejects.toThrow('Unknown game "golf"');
  });

  test('give a knob that the recording lacks its default', async () => {
    expect((await check(await sent(setup({ tuning: {} })))).isVerified).toBe(true);
  });
});
