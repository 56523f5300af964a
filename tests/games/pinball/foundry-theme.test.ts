import { Object3D } from 'three';
import { expect, test, vi } from 'vitest';
import { startState } from '../../../src/games/pinball/rules/start';
import { buildTable, partsOf } from '../../../src/games/pinball/rules/table/build';
import { readTable } from '../../../src/games/pinball/rules/table/read';
import { Objectives } from '../../../src/games/pinball/skill-hint';
import file from '../../../src/games/pinball/stages/foundry.json';
import { DISPLAY_THEME } from '../../../src/games/pinball/themes/foundry/display/theme';
import { buildCrucible } from '../../../src/games/pinball/themes/foundry/toys/crucible';
import { ANNOUNCEMENTS } from '../../../src/games/pinball/view/display/announcements';
import { COLUMNS, Dots, widthOf } from '../../../src/games/pinball/view/display/dots';
import { drawPage } from '../../../src/games/pinball/view/display/pages';
import { Moment } from '../../../src/games/pinball/view/moment';
import { EventTimes } from '../../../src/render/moment';
import { defaultTuning } from '../../../src/sim/knobs';

const table = buildTable(readTable(file));
const objectives = new Objectives(table);
const tuning = defaultTuning(table.knobs);
const start = (players = 1) => startState(table, { seed: 1, mode: 'three-ball', players });
const multiballAt = (opensAt) => ({ kind: 'lock', opensAt, collected: [], supers: 0 });

/** `time` seconds after an event, or after none, as following a seek. */
function momentOf(now, time = 0, type = undefined) {
  const [times, latest] = [new EventTimes(), new Map()];
  if (type) {
    times.note(type, 0);
    latest.set(type, { type, index: 1, points: 0, shot: '' });
  }
  return new Moment({ now, tuning, time, titleShare: 0 }, times, latest, objectives);
}

/** The lines that are written, having checked that those on each row fit. */
function wordsOn(moment) {
  const dots = new Dots();
  const write = vi.spyOn(dots, 'write');
  drawPage(dots, moment, DISPLAY_THEME);
  const lines = write.mock.calls;
  for (const [words, , top] of lines) {
    const row = lines.filter((line) => line[2] === top && line[0]);
    const width = row.reduce((sum, [each, font]) => sum + widthOf(each, font) + 3, -3);
    expect(width, words).toBeLessThanOrEqual(COLUMNS);
  }
  return lines.map(([words]) => words);
}

test('the display lists the players before a launch, and names the winner', () => {
  const state = start(4);
  for (const game of [state, ...state.waiting]) game.score = 12_345_678 * game.player;
  expect(wordsOn(momentOf(state))).toEqual(
    expect.arrayContaining(['Player 1', 'Ball 1', '1: 0', expect.stringContaining('37,037,034')]),
  );
  expect(wordsOn(momentOf({ ...state, outcome: 'won' }))).toContain('Player 1 wins');
  expect(wordsOn(momentOf(state, 1, 'nextPlayer'))).toContain('Player 2');
});

test('every announcement fits, and a mission under a multiball takes turns with it', () => {
  const state = start();
  Object.assign(state.threeBall.turn, {
    mission: { index: 0, startedAt: 0, ticks: 0, made: 0, last: null },
    multiball: multiballAt(0),
  });
  const titles = [1, 3].map((time) => wordsOn(momentOf(state, time))[0]);
  const { lock, missions, lights } = table.rules;
  expect(titles.sort()).toEqual([missions.list[0].name, lock.multiball.name].sort());
  const said = ANNOUNCEMENTS.flatMap(({ event }) => wordsOn(momentOf(state, 0.8, event)));
  expect(said).toEqual(expect.arrayContaining(['Special', 'Job done', lights[1].name]));
});

test('every animation draws, and moves', () => {
  for (const [name, animation] of Object.entries(DISPLAY_THEME.animations)) {
    const [early, late] = [0.3, 0.9].map((seconds) => {
      const dots = new Dots();
      animation(dots, seconds, momentOf(start()));
      return dots.levels;
    });
    expect(late.filter(Boolean).length, name).toBeGreaterThan(100);
    expect(late.join(), name).not.toBe(early.join());
  }
});

test('after a seek the crucible holds the locked balls, and is tipped only to pour them', () => {
  const joints = [];
  const add = () => joints[joints.push(new Object3D()) - 1];
  let animate;
  const builder = {
    table,
    elapsed: 0,
    layout: { isCovered: () => true },
    lighting: { lamp: () => 1, pool() {}, glare() {} },
    addMoving: add,
    addShaded: () => new Object3D(),
    castAtRest() {},
    animate: (animation) => (animate = animation),
  };
  buildCrucible(
    builder,
    partsOf(table, 'toy').find(({ model }) => model === 'crucible'),
  );
  const [, pot, , ...balls] = joints;
  const seen = (locks, multiball) => {
    const state = start();
    state.threeBall.locks = locks;
    state.threeBall.turn.multiball = multiball;
    animate(momentOf(state));
    return [balls.filter(({ scale }) => scale.x > 0).length, pot.rotation.x > 0.4];
  };
  expect(seen(2, null)).toEqual([2, false]);
  expect(seen(3, multiballAt(0))).toEqual([3, true]);
  expect(seen(0, multiballAt(0))).toEqual([0, false]);
});
