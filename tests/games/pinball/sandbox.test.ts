// The sandbox against the textbook. Each drop is measured as a program would: from the y of each tick.
import { describe, expect, test } from 'vitest';
import { pinball } from '../../../src/games/pinball';
import { checkTable } from '../../../src/games/pinball/rules/check';
import { serveBall } from '../../../src/games/pinball/rules/state';
import { buildTable } from '../../../src/games/pinball/rules/table/build';
import { readTable } from '../../../src/games/pinball/rules/table/read';
import { hold } from '../../../src/sim/input';
import { defaultTuning } from '../../../src/sim/knobs';
import { Run } from '../../../src/sim/run';
import { TICK_SECONDS } from '../../../src/sim/time';
import { openSession } from '../../session/open-session';

const stage = await pinball.stages.load('sandbox');
const rules = await pinball.loadRules(stage);
const [MIDDLE, FLOOR, RADIUS] = [rules.field.width / 2, 0.5, 0.0135];
const GRAVITIES = [0.1, 0.5, 1.4, 3.71, 9.81];
const ELASTICITIES = [0.05, 0.3, 0.55, 0.8, 0.95];

function start(tune = {}, motion = {}, mode = 'one-ball') {
  const run = new Run(rules, { seed: 1, mode, tuning: { ...defaultTuning(rules.knobs), ...tune } });
  return { run, ball: Object.assign(run.state.balls[0], motion) };
}

/** The errors are shares of what the formulas give. */
function drop(gravity, elasticity, height) {
  const { run, ball } = start({ gravity, elasticity }, { x: MIDDLE, y: FLOOR + height });
  const landing = Math.sqrt((2 * height) / gravity);
  let [fall, highest, peak] = [0, 0, 0];
  for (run.tick(); run.seconds < landing; run.tick()) {
    const fallen = FLOOR + height - ball.y;
    fall = Math.max(fall, Math.abs(fallen / ((gravity * run.seconds ** 2) / 2) - 1));
  }
  for (; run.seconds < landing * (1 + 2 * elasticity); run.tick()) {
    if (ball.y - FLOOR <= highest) continue;
    highest = ball.y - FLOOR;
    peak = highest + ball.vy ** 2 / (2 * gravity);
  }
  const rebound = elasticity ** 2 * height;
  return { fall, peak: Math.abs(peak / rebound - 1), highest, rebound, ball, run };
}

describe.each(GRAVITIES)('at a gravity of %f', (gravity) => {
  test.each(ELASTICITIES)('a ball falls as ½gt², and rises to %f² of its height', (elasticity) => {
    for (const height of [0.05, 0.137, 0.3, 0.45]) {
      const { fall, peak, highest, rebound, ball, run } = drop(gravity, elasticity, height);
      expect(fall).toBeLessThan(1e-6);
      expect(peak).toBeLessThan(1e-6);
      // The highest tick may be half a tick from the peak.
      expect(rebound - highest).toBeLessThan((gravity * (TICK_SECONDS / 2) ** 2) / 2 + 1e-9);
      expect([ball.x, ball.vx]).toEqual([MIDDLE, 0]);
      expect(run.state.peaks[0] - FLOOR).toBeCloseTo(height, 9);
      expect(run.state.peaks[1] - FLOOR).toBeCloseTo(rebound, 9);
    }
  });

  test.each([0.05, 0.95])('with elasticity %f it settles on time, and stays', (elasticity) => {
    const { run, ball } = start({ gravity, elasticity }, { x: MIDDLE, y: FLOOR + 0.1 });
    const bouncing = (Math.sqrt(0.2 / gravity) * (1 + elasticity)) / (1 - elasticity);
    run.playUntil(bouncing + 0.2);
    const events = [];
    run.playUntil(bouncing + 20, (event) => events.push(event));
    expect(events).toEqual([]);
    expect(ball.x).toBe(MIDDLE);
    expect(ball.y).toBeCloseTo(FLOOR, 4);
    expect(ball.vy).toBeCloseTo(0, 6);
  });
});

test('a slanting bounce loses speed along the floor only to friction, which sets the ball rolling', () => {
  const [slippery, gripping] = [0, 1].map((friction) => {
    const { run, ball } = start({ friction }, { x: 0.1, y: FLOOR + 0.1, vx: 0.21 });
    while (ball.vy <= 0) run.tick();
    return ball;
  });
  expect([slippery.vx, slippery.spin]).toEqual([0.21, 0]);
  expect(gripping.vx).toBeCloseTo(0.15, 9);
  expect(gripping.spin * RADIUS).toBeCloseTo(-0.15, 9);
});

test('balls side by side each keep to the formula, and two that meet part at the elasticity', () => {
  const { run, ball } = start({ elasticity: 0.8 }, { x: 0.2, y: 0.8 });
  const other = Object.assign(serveBall(run.state), { x: 0.2 + 2.1 * RADIUS, y: 0.8 });
  run.playUntil(1.5);
  expect(run.state.peaks[1] - FLOOR).toBeCloseTo(0.64 * 0.3, 9);
  expect(other.y).toBe(ball.y);

  Object.assign(ball, { x: 0.2, y: 0.9, vx: 1, vy: 0 });
  Object.assign(other, { x: 0.3, y: 0.9, vx: 0, vy: 0 });
  run.playUntil(1.65);
  expect(ball.vx).toBeCloseTo(0.1, 3);
  expect(other.vx).toBeCloseTo(0.9, 3);
});

test('eight fast balls stay in the box, apart, and come to rest', () => {
  const { run } = start({ gravity: 5, elasticity: 0.9 }, { vx: 8 });
  for (let count = 1; count < 8; count++) {
    const motion = { x: 0.07 * count, y: 0.55 + 0.04 * count, vx: 4 - count, vy: count - 2 };
    Object.assign(serveBall(run.state), motion);
  }
  const { balls } = run.state;
  const types = new Set();
  let nearest = Infinity;
  while (run.seconds < 40) {
    run.tick(({ type }) => types.add(type));
    for (const [index, { x, y }] of balls.entries())
      for (const other of balls.slice(0, index))
        nearest = Math.min(nearest, Math.hypot(x - other.x, y - other.y));
  }
  expect(types).toEqual(new Set(['rubberHit', 'ballHit']));
  expect(nearest).toBeGreaterThan(1.8 * RADIUS);
  for (const { y, vx, vy } of balls) expect(Math.hypot(y - FLOOR, vx, vy)).toBeLessThan(0.001);
});

test.each(['one-ball', 'three-ball'])('in %s a ball under the floor comes back', (mode) => {
  const { run, ball } = start({}, { y: 0.2 }, mode);
  run.tick();
  expect(ball).toMatchObject({ x: MIDDLE, y: 0.9, vy: 0 });
  run.playUntil(30);
  expect(run.report()).toMatchObject({ score: 0, outcome: null, facts: { rescues: 0, medal: 0 } });
});

test('the lab can put a ball anywhere in the box, and nowhere under it', () => {
  const { run, ball } = start();
  for (const x of [RADIUS, MIDDLE, 2 * MIDDLE - RADIUS]) {
    for (const y of [FLOOR, 0.7, 0.97]) {
      run.place('ball-1', { x, y, vx: 0, vy: 0 });
      run.tick();
      expect(ball.x).toBeCloseTo(x, 4);
      expect(ball.y).toBeCloseTo(y, 4);
    }
  }
  expect(run.state.peaks).toEqual([expect.closeTo(0.97, 9)]);
  expect(run.labKit.ground).toBe(FLOOR);
  expect(() => run.place('ball-1', { x: MIDDLE, y: 0.3, vx: 0, vy: 0 })).toThrow('walled off');
});

test('the plunger drops the ball again, and the flippers change the height within the box', () => {
  const { run } = start();
  const heights = ['plunge', 'left', 'right', 'right', 'right'].map((action) => {
    hold(run.input, action, true);
    hold(run.input, action, false);
    run.playUntil(run.seconds + 1);
    return Number((run.state.peaks[0] - FLOOR).toFixed(6));
  });
  expect(heights).toEqual([0.4, 0.35, 0.4, 0.45, 0.45]);
});

test('a run on it is unranked, and leaves nothing in the save', () => {
  const { session, save, advance } = openSession(pinball, rules, {}, undefined, stage);
  session.start();
  advance(10);
  expect([session.unranked, session.couldBeRanked]).toEqual(['practice', false]);
  session.pause();
  expect(save.runs.all).toEqual([]);
  session.quit();
  expect(save.tallies('pinball')).toEqual({});
  expect(save.lastStage('pinball')).not.toBe('sandbox');
  expect(stage.medalGoals('one-ball')).toBeNull();
  expect(pinball.stages.ids.at(-1)).toBe('sandbox');
});

test('a sandbox takes only plain parts, and its check looks at the drop', () => {
  const faults = (sandbox, ...parts) =>
    checkTable(buildTable(readTable({ version: 1, sandbox, parts }))).map(({ kind }) => kind);
  expect(checkTable(buildTable(stage.file))).toEqual([]);
  expect(faults({ drop: [0, 300] })).toEqual(['escape']);
  expect(faults({}, { kind: 'post', x: 5, y: 900 })).toEqual(['plunge']);
  expect(() => faults({}, { kind: 'bumper', x: 0, y: 700 })).toThrow('parts[0]: a sandbox takes');
  expect(() => faults({ floor: 900 })).toThrow('"floor" must be a number from 60 to 800');
});
