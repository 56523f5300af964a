import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect } from 'vitest';
import { fromText, toText } from '../../src/recordings/armour';
import { ByteReader, ByteWriter } from '../../src/recordings/bytes';
import { packRecording, unpackRecording } from '../../src/recordings/link';
import { RecordingPlayer } from '../../src/recordings/player';
import { loadRulesFor } from '../../src/recordings/rules';
import { MOST_ADDED } from '../../src/sim/movable';
import { between, pick, seeded } from '../../src/sim/random';
import { ticks } from '../../src/sim/time';
import { record } from './runs';

const ODD_VALUES = [null, -1, 0.5, 1e300, 2 ** 53, '', '__proto__', 'constructor', [], {}, true];

const below = (random, count) => Math.floor(between(random, 0, count));

function mutateBytes(random, bytes) {
  const list = [...bytes];
  const added = Array.from({ length: below(random, 3) }, () =>
    pick(random, [0, 127, 255, below(random, 256)]),
  );
  list.splice(below(random, list.length), below(random, 3), ...added);
  return Uint8Array.from(list);
}

function mutateJson(random, data) {
  if (typeof data !== 'object' || !data || below(random, 8) === 0) return pick(random, ODD_VALUES);
  const key = pick(random, ['extra', ...Object.keys(data)]);
  return Object.assign(data, { [key]: mutateJson(random, data[key]) });
}

/** One column is changed, before or after its compression, and the checksum is put right so that the reader goes on. */
function mutate(random, text) {
  const reader = new ByteReader(fromText(text));
  const writer = new ByteWriter();
  const [target, depth] = [pick(random, [0, 0, 0, 1, 2, 3, 4, 5, 6]), below(random, 5)];
  for (let column = 0; !reader.isAtEnd; column++) {
    const size = reader.whole();
    const packed = reader.take(reader.whole());
    let bytes = size > 0 ? inflateRawSync(packed) : packed;
    if (column === target && column === 0 && depth > 1)
      bytes = Buffer.from(JSON.stringify(mutateJson(random, JSON.parse(bytes))));
    else if (column === target && depth > 0) bytes = mutateBytes(random, bytes);
    let deflated = deflateRawSync(bytes);
    if (column === target && depth === 0) deflated = mutateBytes(random, deflated);
    for (const count of [bytes.length, deflated.length]) writer.whole(count);
    writer.append(deflated);
  }
  return toText(writer.bytes);
}

/** All that the rules may be given, at its worst: bodies on top of each other and in walls, and knobs at their ends. */
function hostileChanges(random, { rules, labKit, bodies, state }, end) {
  const { width, height } = rules.field;
  const corners = labKit.shapes(state).flatMap(({ points }) => points);
  const spots = [
    ...bodies,
    { x: 0, y: 0 },
    { x: -width, y: 2 * height },
    { x: 2 * width, y: -height },
  ];
  const changes = [];
  for (let tick = 0; tick < end; tick += pick(random, [0, 0, 1, 3, 30])) {
    const [knob, { min, max }] = pick(random, Object.entries(rules.knobs));
    const [kind, { topSpeed, add }] = pick(random, Object.entries(labKit.movable));
    const anywhere = { x: between(random, 0, width), y: between(random, 0, height) };
    const { x, y } = pick(random, [
      anywhere,
      pick(random, spots),
      pick(random, [anywhere, ...corners]),
    ]);
    const id = pick(random, [`${kind}-${below(random, 12)}`, pick(random, bodies).id]);
    const speed = () => pick(random, [0, 0.7, -0.7, 1e-300]) * (topSpeed || 1e300);
    const placement = {
      id,
      kind,
      isNew: Boolean(add) && below(random, 2) === 0,
      x,
      y,
      vx: speed(),
      vy: speed(),
    };
    const player = below(random, 2);
    const far = () => pick(random, [0, 1e308, -1e308, x]);
    const change = pick(random, [
      { type: 'place', placement },
      { type: 'place', placement },
      { type: 'tune', knob, value: pick(random, [min, max, between(random, min, max)]) },
      { type: 'press', player, action: pick(random, rules.actions) },
      { type: 'stick', player, x: pick(random, [0, 5e-324, -0.7]), y: pick(random, [0, -0.7]) },
      { type: 'point', x: far(), y: far() },
    ]);
    changes.push({ tick, ...change });
  }
  return changes;
}

function hostileRecording(random, played, seconds) {
  let run;
  const setup = { mode: pick(random, played.modes), seed: below(random, 1000) };
  const base = record(played, { seconds: 0.1, setup, meddle: (each) => (run = each) });
  return { ...base, ticks: ticks(seconds), changes: hostileChanges(random, run, ticks(seconds)) };
}

function play(rules, recording, seconds) {
  const player = new RecordingPlayer(rules, recording);
  player.seek(ticks(seconds));
  return player.run;
}

/** A damaged recording is refused with a sentence of the reader's own, or else it plays. Returns how many did each. */
export async function fuzzReader(played, count, seed) {
  const random = seeded(seed);
  const text = await packRecording(hostileRecording(random, played, 1));
  const counts = { refused: 0, played: 0 };
  for (let left = count; left > 0; left--) {
    const given = mutate(random, text);
    const found = await unpackRecording(given)
      .then(async (recording) => ({ recording, ...(await loadRulesFor(recording)) }))
      .catch((error) => {
        expect(error.message, given).toMatch(/^The recording .*\.$/s);
        expect(error.cause?.name ?? error.name, given).toBe('Error');
      });
    if (found?.rules) play(found.rules, found.recording, 0.5);
    counts[found ? 'played' : 'refused']++;
  }
  return counts;
}

export async function fuzzRules(played, count, seconds, seed) {
  const random = seeded(seed);
  for (let left = count; left > 0; left--) {
    const recording = hostileRecording(random, played, seconds);
    const run = play((await loadRulesFor(recording)).rules, recording, seconds);
    const numbers = run.bodies.flatMap(({ x, y, vx, vy }) => [x, y, vx, vy]);
    expect([run.report().score, ...numbers].filter((each) => !Number.isFinite(each))).toEqual([]);
    expect(run.bodies.length).toBeLessThan(50 * MOST_ADDED);
  }
}
