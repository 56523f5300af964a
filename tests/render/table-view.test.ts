// What the view works out from a table file before it paints anything.
import { expect, test } from 'vitest';
import { buildTable } from '../../src/games/pinball/rules/table/build';
import { readTable } from '../../src/games/pinball/rules/table/read';
import { starterTable } from '../../src/games/pinball/rules/table/starter';
import { planX, planY } from '../../src/games/pinball/rules/table/units';
import { startState } from '../../src/games/pinball/rules/start';
import { surveyTable } from '../../src/games/pinball/view/build-scene';
import { COLUMNS, Dots, widthOf } from '../../src/games/pinball/view/display/dots';
import { SMALL } from '../../src/games/pinball/view/display/font';
import { litTest, stateLevelOf } from '../../src/games/pinball/view/insert-levels';
import { beside, encloses, points as pointsFrom } from '../../src/render/modelling/outlines';
import { ASTRO, PinballRun } from '../../tools/soak/pinball-run';

const astro = ASTRO.table;
const tableOf = (parts) => buildTable(readTable({ version: 1, parts }));

function survey(table) {
  const work = surveyTable(table);
  let step = work.next();
  while (!step.done) step = work.next();
  const layout = step.value;
  const hasPlastic = (x, y) =>
    layout.covers.some(
      ({ outline, holes }) =>
        encloses(outline, { x, y }) && !holes.some((hole) => encloses(hole, { x, y })),
    );
  return { layout, hasPlastic };
}

test('a table with no parts has plastics in the corners of its arch, and nowhere in play', () => {
  const { hasPlastic } = survey(tableOf([]));
  expect([hasPlastic(-260, 960), hasPlastic(260, 960)]).toEqual([true, true]);
  expect([hasPlastic(0, 500), hasPlastic(266, 400), hasPlastic(0, 970)]).toEqual([
    false,
    false,
    false,
  ]);
});

test.each([
  ['closed', 0, true],
  ['open by less than a ball', 20, true],
  ['open by more than a ball', 50, false],
])('the inside of a wall that is %s', (_, gap, isCovered) => {
  const points = [
    [gap / 2, 500],
    [60, 500],
    [60, 620],
    [-60, 620],
    [-60, 500],
    [-gap / 2, 500],
  ];
  expect(survey(tableOf([{ kind: 'wall', points }])).hasPlastic(0, 560)).toBe(isCovered);
});

test('both loops of a wall that crosses itself are covered', () => {
  const points = [
    [-100, 500],
    [100, 620],
    [100, 500],
    [-100, 620],
  ];
  const { hasPlastic } = survey(tableOf([{ kind: 'wall', closed: true, points }]));
  expect([hasPlastic(-70, 560), hasPlastic(70, 560), hasPlastic(0, 620)]).toEqual([
    true,
    true,
    false,
  ]);
});

test('a wall or ramp that turns straight back still has edges', () => {
  expect(beside(pointsFrom(0, 0, 0, 10, 0, 0), 3)).toEqual(pointsFrom(3, 0, 0, 10, -3, 0));
});

test('no ball on Astro rolls under a plastic', () => {
  const { hasPlastic } = survey(astro);
  const game = new PinballRun({ seed: 3, mode: 'three-ball', bot: 'casual' });
  const places = [];
  game.play(60, () => {
    if (game.run.ticks % 8 !== 0) return;
    for (const { x, y, place } of game.state.balls)
      if (place === 'playfield') places.push([planX(x), planY(y)]);
  });
  expect(places.length).toBeGreaterThan(500);
  expect(places.filter(([x, y]) => hasPlastic(x, y))).toEqual([]);
  expect([hasPlastic(-54, 634), hasPlastic(-268, 280)]).toEqual([true, true]);
});

test("the starter table's inlane is followed down to its flipper", () => {
  const { layout } = survey(buildTable(readTable(starterTable())));
  const end = layout.followLane({ x: 182, y: 240 }, -Math.PI / 2, false).at(-1);
  expect(end.x).toBeLessThan(120);
  expect(end.y).toBeGreaterThan(130);
});

test('an insert follows what it shows, and one that names nothing is never lit', () => {
  const state = startState(astro, { seed: 1, mode: 'three-ball' });
  const moment = {
    state,
    turn: state.threeBall.turn,
    made: () => 0,
    objective: { shots: ['jet'] },
  };
  state.groups[astro.rules.groups.findIndex(({ id }) => id === 'sun')][1] = true;
  expect(['laneS', 'laneU'].map((id) => stateLevelOf(astro, id)(moment))).toEqual([0, 1]);
  expect(['dropE', 'warp', 'nothing'].map((id) => litTest(astro, id)(moment))).toEqual([
    true,
    false,
    false,
  ]);
  expect(stateLevelOf(astro, 'nothing')).toBeNull();
});

test('the display drops accents, and scrolls a long line within its room', () => {
  expect(widthOf('Été', SMALL)).toBe(widthOf('ETE', SMALL));
  const pictures = [0, 2].map((time) => {
    const dots = Object.assign(new Dots(), { time });
    dots.write('A name that is far too long for the display', SMALL, 0, 1, 0, 100);
    return dots.levels;
  });
  expect(pictures[0]).not.toEqual(pictures[1]);
  expect(pictures[1].some((level, dot) => level > 0 && dot % COLUMNS >= 100)).toBe(false);
});
