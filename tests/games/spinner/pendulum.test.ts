// The swing against the textbook, worked out from the bodies that the game reports.
import { describe, expect, test } from 'vitest';
import { DEGREE, SpinnerRun } from './spinner-run';

const MASSES = { bubble: 1, stone: 3, pearl: 4 };
const BALL = (2 / 5) * 0.5 ** 2;
/** As its two nearest rings: six balls each at 1, √3 and 2. */
const HUB_INERTIA = 6 * (1 + 3 + 4) + 18 * BALL;
const BELL = ['   @', '  y b', ' y g b', 'y g g b'];
const WEIGHTED = ['  r', ' r r', '  @', ' y y', '  y', ' # #', '  o'];

/** The inertia about a hub, and the mass times the distance to the centre of mass. */
function measure(game, hub) {
  const parts = Object.entries(MASSES)
    .flatMap(([kind, mass]) =>
      game.bodies(kind).map(({ x, y }) => ({ mass, x: x - hub.x, y: y - hub.y })),
    )
    .filter(({ x, y }) => Math.hypot(x, y) < (hub.within ?? 9));
  const sum = (of) => parts.reduce((total, part) => total + part.mass * of(part), 0);
  return {
    inertia: HUB_INERTIA + sum(({ x, y }) => x * x + y * y + BALL),
    lever: Math.hypot(
      sum(({ x }) => x),
      sum(({ y }) => y),
    ),
  };
}

/** From the times at which it turns back, over three swings. */
function periodOf(game) {
  const turns = [];
  for (let last = 0; turns.length < 4 && game.run.seconds < 120;) {
    const { spin } = game.tick().state.blobs[0];
    if (last > 0 && spin <= 0) turns.push(game.run.seconds);
    last = spin;
  }
  return (turns[3] - turns[0]) / 3;
}

/** How many times longer a wide swing takes: one over the arithmetic-geometric mean of 1 and cos(θ/2). */
function stretch(degrees) {
  let [a, b] = [1, Math.cos((degrees * DEGREE) / 2)];
  for (let step = 0; step < 6; step++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  return 1 / a;
}

describe.each([5, 18, 60])('at a gravity of %d', (gravity) => {
  const tune = { gravity, spinDamping: 0 };

  test.each([
    ['a bell', BELL, 5],
    ['a bell', BELL, 120],
    ['stones and a pearl', WEIGHTED, 5],
  ])('%s swings with the period 2π√(I / mgd)', (_, rows, angle) => {
    const game = new SpinnerRun({ tune, puzzle: { blobs: [{ rows }], angle } });
    const { inertia, lever } = measure(game, { x: 0, y: 0 });
    const formula = 2 * Math.PI * Math.sqrt(inertia / (gravity * lever)) * stretch(angle);
    expect(Math.abs(periodOf(game) / formula - 1)).toBeLessThan(0.001);
  });

  test('so does a lopsided blob in Classic', () => {
    const arm = [1, 2, 3, 4].map((column) => [column, 0, column % 2]);
    const game = new SpinnerRun({ tune }).lay(arm, -80 * DEGREE);
    const { inertia, lever } = measure(game, { x: 0, y: 0 });
    const formula = 2 * Math.PI * Math.sqrt(inertia / (gravity * lever)) * stretch(10);
    expect(Math.abs(periodOf(game) / formula - 1)).toBeLessThan(0.001);
  });

  test('a geared blob counts by the square of its gearing', () => {
    const blobs = [
      { at: [-4, 0], rows: BELL },
      { at: [4, 0], gearing: -2, rows: BELL },
    ];
    const game = new SpinnerRun({ tune, puzzle: { blobs, angle: 1 } });
    const { inertia, lever } = measure(game, { x: -4, y: 0, within: 3.5 });
    const formula = 2 * Math.PI * Math.sqrt(((1 + 4) * inertia) / (gravity * (1 + 4) * lever));
    expect(Math.abs(periodOf(game) / formula - 1)).toBeLessThan(0.001);
    expect(game.bodies('hub').map(({ id, angle }) => [id, angle])).toEqual([
      ['hub', game.state.blobs[0].angle],
      ['hub-2', -2 * game.state.blobs[0].angle],
    ]);
  });
});

test('a free swing keeps its height for ten minutes', () => {
  const puzzle = { blobs: [{ rows: BELL }], angle: 90 };
  const game = new SpinnerRun({ tune: { gravity: 60, spinDamping: 0 }, puzzle });
  game.run.playUntil(600);
  const angles = Array.from({ length: 1200 }, () => game.tick().state.blobs[0].angle);
  expect(Math.max(...angles) / DEGREE).toBeCloseTo(90, 1);
});

test('popping one side brings the other round, and there it rests', () => {
  const puzzle = { queue: 'rb', blobs: [{ rows: ['b b b @ r r r'] }] };
  const game = new SpinnerRun({ tune: { gravity: 30, shotMass: 0.5 }, puzzle }).tick(240);
  expect(game.state.blobs[0].angle).toBe(0);
  game.shoot(18 * DEGREE).tick(240 * 12);
  expect(
    game
      .bodies('bubble')
      .map(({ y }) => Math.round(y))
      .toSorted(),
  ).toEqual([-1, -2, -3]);
  expect(game.state.blobs[0].spin).toBe(0);
});

test('a motor brings the blob back to its own speed after a hit', () => {
  const game = new SpinnerRun({ puzzle: { motor: 20, blobs: [{ rows: BELL }] } }).tick(240);
  expect(game.state.blobs[0].angle / DEGREE).toBeCloseTo(20);
  expect(game.shoot(8 * DEGREE).state.blobs[0].spin).toBeLessThan(0);
  expect(game.tick(240 * 5).state.blobs[0].spin / DEGREE).toBeCloseTo(20, 1);
});
