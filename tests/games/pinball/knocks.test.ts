import { expect, test } from 'vitest';
import { testedTable, TableRun } from '../../../src/games/pinball/rules/check/table-run';
import { buildTable } from '../../../src/games/pinball/rules/table/build';
import { readTable } from '../../../src/games/pinball/rules/table/read';
import { soundsOf } from '../../../src/games/pinball/sounds';
import { ASTRO } from '../../../src/games/pinball/themes/astro';

const sound = soundsOf(ASTRO.audio);

/** The sound of a ball that is thrown at a part. */
function blow(part, speed) {
  const table = testedTable(buildTable(readTable({ version: 1, parts: [part] })));
  const game = new TableRun(table, { tune: { gravity: 0.1 } }).place({ x: -30, y: 500 }, speed, 0);
  const [hit] = game.play(0.2).events;
  return { type: hit.type, ...sound(hit) };
}

const wall = (material) => ({
  kind: 'wall',
  material,
  points: [
    [0, 400],
    [0, 600],
  ],
});
const PARTS = [wall('steel'), wall('wood'), { kind: 'post', x: 0, y: 500 }, wall('felt')];

test('each material has its own knock, and the harder ones ring higher', () => {
  const blows = PARTS.map((part) => blow(part, 1.5));
  expect(blows.map(({ type }) => type)).toEqual(['steelHit', 'woodHit', 'rubberHit', 'feltHit']);
  const pitches = blows.map(({ voices }) => voices[0].pitch);
  expect(pitches).toEqual([...new Set(pitches)].toSorted((a, b) => b - a));
});

test.each(PARTS)('a harder blow is louder, longer and brighter: $kind $material', (part) => {
  const [soft, hard] = [blow(part, 0.3), blow(part, 2.4)];
  expect(hard.level).toBeGreaterThan(3 * soft.level);
  expect(hard.voices[0].seconds).toBeGreaterThan(1.5 * soft.voices[0].seconds);
  expect(hard.voices.at(-1).pitch).toBeGreaterThan(1.5 * soft.voices.at(-1).pitch);
});
