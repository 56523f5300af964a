// What the player is told: the display, the HUD and the music follow the rules.
import { expect, test, vi } from 'vitest';
import { hud } from '../../../src/games/pinball/hud';
import { musicOf, tensionOf } from '../../../src/games/pinball/audio/music';
import { ASTRO } from '../../../src/games/pinball/themes/astro';
import { KNOBS } from '../../../src/games/pinball/rules/knobs';
import { Objectives } from '../../../src/games/pinball/skill-hint';
import { DISPLAY_THEME } from '../../../src/games/pinball/themes/astro/display';
import { COLUMNS, Dots, widthOf } from '../../../src/games/pinball/view/display/dots';
import { SMALL } from '../../../src/games/pinball/view/display/font';
import { drawPage } from '../../../src/games/pinball/view/display/pages';
import { Moment } from '../../../src/games/pinball/view/moment';
import { EventTimes } from '../../../src/render/moment';
import { defaultTuning } from '../../../src/sim/knobs';
import { astro, MISSIONS, Table } from './table';

const objectives = new Objectives(astro);
const TUNES = ASTRO.audio.tunes;
const tuning = defaultTuning(KNOBS);

test('through a whole game the display names the next shot, and every word fits', () => {
  const [table, dots, times, latest] = [new Table(), new Dots(), new EventTimes(), new Map()];
  const write = vi.spyOn(dots, 'write');
  const said = new Set();
  let heard = 0;
  table.tick = () => {
    Table.prototype.tick.call(table);
    const time = table.run.seconds;
    for (const event of table.events.slice(heard)) {
      times.note(event.type, time, event.index);
      latest.set(event.type, event);
    }
    heard = table.events.length;
    if (table.run.ticks % 48 !== 0) return;
    write.mockClear();
    drawPage(
      dots,
      new Moment({ now: table.state, tuning, time, titleShare: 0 }, times, latest, objectives),
      DISPLAY_THEME,
    );
    const lines = write.mock.calls.map(([words, font, top]) => ({ words, font, top }));
    const objective = objectives.of(table.state, tuning);
    if (objective) expect(lines.at(-1).words).toBe(objective.call);
    for (const { words, top } of lines) {
      const row = lines.filter((line) => line.top === top);
      const width = row.reduce((sum, line) => sum + widthOf(line.words, line.font) + 3, -3);
      expect(width, words).toBeLessThanOrEqual(COLUMNS);
      expect([...words.toUpperCase()].filter((letter) => !SMALL.has(letter))).toEqual([]);
      said.add(words);
    }
  };
  table.wait(1).startMultiball().shoot('warp', 'nova', 'orbit', 'saucer').wait(20).drain().drain();
  for (const _ of MISSIONS) table.startMission().wait(6).followTheLights().wait(4);
  table.shoot('saucer').wait(40).drain().drain().drain().until('serve');
  expect([...said]).toEqual(
    expect.arrayContaining([
      ...MISSIONS.map(({ name }) => name),
      ...'Lock 1,Multiball,Jackpot,Super jackpot,Extra ball,Admiral,Wizard mode'.split(','),
      'Missions X 6',
      'Total at 1X',
    ]),
  );
});

test('the music follows the mode, and hurries as a mission runs out', () => {
  const table = new Table();
  expect(musicOf(ASTRO.audio, table.state)).toBe(TUNES.cruise);
  expect([musicOf(ASTRO.audio, table.startMission().state), tensionOf(astro, table.state)]).toEqual(
    [TUNES.mission, 0],
  );
  expect(tensionOf(astro, table.wait(MISSIONS[0].seconds).state)).toBeGreaterThan(0.7);
  expect(musicOf(ASTRO.audio, table.wait(5).startMultiball().state)).toBe(TUNES.lock);
});

test('the HUD asks for a plunge only when the table will not launch by itself', () => {
  const table = new Table();
  expect(hud(objectives, table.state, tuning).prompt).toMatchObject({ action: 'plunge' });
  expect(
    hud(objectives, table.plunge().play(1).drain().until('serve').state, tuning).prompt,
  ).toBeUndefined();
});
