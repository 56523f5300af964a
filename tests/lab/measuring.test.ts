import { expect, test } from 'vitest';
import { checkGame } from '../../src/games/catalogue';
import { Lab } from '../../src/lab/lab';
import { nudgePlace, nudgeVelocity } from '../../src/lab/nudge';
import { peaksIn } from '../../src/lab/peaks';
import { isJump } from '../../src/lab/paths';
import { strobeImages } from '../../src/lab/strobe';
import { measurementsOf } from '../../src/session/measurements';
import { addBody } from '../../src/session/placing';
import { scrubTo } from '../../src/session/rewind';
import { quantitiesOf } from '../../src/sim/measurement';
import { groundOf } from '../../src/sim/rise';
import { ticks } from '../../src/sim/time';
import { openSession } from '../session/open-session';

const pinball = checkGame('pinball');

async function openLab(id = 'sandbox', game = pinball) {
  const stage = await game.stages.load(id);
  const rules = await game.loadRules(stage);
  const { session, save, advance } = openSession(game, rules, {}, undefined, stage);
  const lab = new Lab(session, save);
  session.start();
  const { ground } = session.run.labKit;
  const play = (seconds) => {
    for (let frame = 0; frame < seconds * 30; frame++) {
      advance(1 / 30);
      lab.advance(1 / 30);
      lab.measure();
    }
  };
  const drop = (height, vx = 0) =>
    lab.grabber.move('ball-1', { x: 0.1, y: ground + height, vx, vy: 0 });
  return { session, lab, ground, play, drop, window: lab.probe.window };
}

test('the graph begins at a drop, marks its bounces, and stays up once the ball is at rest', async () => {
  const { ground, play, drop, window } = await openLab();
  play(1);
  drop(0.35);
  play(20);
  const { start, samples } = window;
  expect([start, samples[0].mark, window.usual]).toEqual([ticks(1), 'placed', []]);
  const fall = Math.sqrt((2 * 0.35) / 1.4);
  const bounces = samples.filter(({ mark }) => mark === 'bounce').map(({ tick }) => tick - start);
  expect(bounces.slice(0, 2)).toEqual(
    [fall, fall * (1 + 2 * 0.55)].map((at) => Math.ceil(at * 240)),
  );
  expect(peaksIn(samples)[1].level - ground).toBeCloseTo(0.35 * 0.55 ** 4, 6);
  const totals = samples.map((sample) => quantitiesOf(sample, ground).total);
  expect(totals[bounces[0] - 1]).toBeCloseTo(1.4 * 0.35, 6);
  expect(totals[bounces[0]]).toBeCloseTo(1.4 * 0.35 * 0.55 ** 2, 6);
});

test('the default tuning is beside it, from the same drop, and the page turns while it moves', async () => {
  const { session, lab, ground, play, drop, window } = await openLab();
  lab.turn({ elasticity: 0.95 });
  drop(0.3);
  play(2);
  const peakOf = (samples) => peaksIn(samples)[0].level - ground;
  expect(peakOf(window.samples)).toBeCloseTo(0.3 * 0.95 ** 2, 6);
  expect(peakOf(window.usual)).toBeCloseTo(0.3 * 0.55 ** 2, 6);
  play(8);
  expect(window.start).toBeGreaterThan(session.run.ticks - ticks(5));
  expect(window.samples.at(-1).body).toEqual(session.run.bodyWithId('ball-1'));
});

test('each rebound is listed once, and again when a rewind gives it another', async () => {
  const { session, lab, play, drop } = await openLab();
  drop(0.4);
  play(3);
  scrubTo(session, ticks(2));
  session.resume();
  play(1);
  scrubTo(session, ticks(0.2));
  lab.turn({ elasticity: 0.5 });
  session.resume();
  play(3);
  session.quit();
  expect([lab.grabber.repeat(), lab.grabber.add('ball'), session.phase]).toEqual([
    false,
    false,
    'title',
  ]);
  session.start();
  lab.turn({ elasticity: 0.9 });
  expect(lab.grabber.repeat()).toBe(true);
  play(3);
  const rows = lab.probe.log.rebounds.value.map(({ from, to }) =>
    [from, to].map((each) => each.toFixed(3)).join(),
  );
  expect(rows).toEqual(['0.400,0.121', '0.400,0.100', '0.400,0.324']);
});

test('only a fall to the ground and a free rise from it count as a rebound', async () => {
  const { lab, play, ground } = await openLab();
  for (const velocity of [{ vy: -1 }, { vy: 2 }, { vx: 1 }, { vx: 0.1, vy: 0.3 }]) {
    lab.grabber.move('ball-1', { x: 0.1, y: ground + 0.3, vx: 0, vy: 0, ...velocity });
    play(4);
  }
  lab.grabber.move('ball-1', { x: 0.285, y: ground, vx: 0, vy: 0 });
  lab.grabber.add('ball');
  play(4);
  const ratios = lab.probe.log.rebounds.value.map(({ from, to }) => to / from);
  expect(ratios).toEqual([expect.closeTo(0.55 ** 2, 6)]);
});

test('a body that gravity does not pull has no potential energy, and a pending grab is exported', async () => {
  const invaders = checkGame('invaders');
  const { session, advance } = openSession(invaders, await invaders.loadRules());
  session.start();
  const ids = ['shot', 'bomb'].map((kind, at) =>
    addBody(session, kind, { x: 1 + at, y: 8, vx: 0, vy: 3 }),
  );
  const totals = (id) =>
    measurementsOf(session.history, id)
      .split('\n')
      .slice(1)
      .map((row) => Number(row.split(',')[9]));
  expect(ids.map(totals)).toEqual([[4.5], [4.5 + 3 * 8]]);
  advance(1);
  expect(ids.map((id) => totals(id).at(-1))).toEqual([4.5, expect.closeTo(28.5, 1)]);
});

test('strobe images of a fall are 1, 3, 5 and 7 steps apart', async () => {
  const { play, drop, window } = await openLab();
  play(0.3);
  drop(0.4, 0.1);
  play(0.5);
  const images = strobeImages(window.samples, ticks(0.1));
  const steps = images.slice(1, 5).map(({ y }, index) => (images[index].y - y) / 0.007);
  expect(steps).toEqual([1, 3, 5, 7].map((step) => expect.closeTo(step, 6)));
});

test('measuring leaves a run ranked, a refused move does too, and an added ball does not', async () => {
  const { session, lab, play } = await openLab('astro');
  lab.pick('left');
  play(1);
  const { x, y } = session.run.bodyWithId('left');
  expect(lab.grabber.move('ball-1', { x, y })).toBe(false);
  expect(lab.grabber.move('ball-1', { x: 0.05, y: 0.05 })).toBe(false);
  expect(lab.grabber.problem.value).toMatch(/walled off/);
  expect(session.unranked).toBe(null);
  const added = Array.from({ length: 9 }, () => lab.grabber.add('ball'));
  expect(added.filter(Boolean)).toHaveLength(7);
  expect([lab.grabber.problem.value, session.unranked]).toEqual([
    'There are 8 balls already.',
    'placed',
  ]);
  play(60);
  // The others have drained, and the game goes on with the ball at the plunger.
  expect(session.run.bodies.filter(({ kind }) => kind === 'ball').map(({ id }) => id)).toEqual([
    'ball-1',
  ]);
  expect(session.phase).toBe('playing');
});

test('the keys move a body to round heights, and turn its arrow without changing its length', () => {
  const body = { x: 0.123, y: 0.6284, vx: 0.6, vy: 0.8, radius: 0.0135 };
  expect(nudgePlace(body, { x: 0, y: 1 }, 0.57, 0.505).y).toBeCloseTo(0.505 + 0.13, 9);
  const { vx, vy } = nudgeVelocity(body, { x: 1, y: 0 }, 0.57, 1);
  expect([Math.hypot(vx, vy), Math.atan2(vy, vx)]).toEqual([
    expect.closeTo(1),
    expect.closeTo(Math.atan2(0.8, 0.6) - Math.PI / 36, 6),
  ]);
});

test('a ball that falls toward the field is measured by its height above it', async () => {
  const game = checkGame('dodgeball');
  const { session, lab, play, window } = await openLab(game.stages.defaultId, game);
  const { gravity } = session.run.tuning;
  const id = addBody(session, 'ball', { x: 2, y: 1, vx: 0, vy: 0 });
  lab.pick(id);
  const { height, radius } = session.run.bodyWithId(id);
  const from = height - radius;
  play(1.5);
  const { samples, start } = window;
  const ground = groundOf(session.run.labKit, samples[0].body);
  const bounce = samples.findIndex(({ mark }) => mark === 'bounce');
  const fall = Math.sqrt((2 * from) / gravity);
  expect(samples[bounce].tick - start).toBe(Math.ceil(fall * 240));
  const [first, falling] = [0, bounce - 1].map((at) => quantitiesOf(samples[at], ground));
  expect(first).toMatchObject({ speed: 0, height: expect.closeTo(from, 9) });
  expect(falling.speed).toBeCloseTo((gravity * (bounce - 1)) / 240, 9);
  expect(falling.total).toBeCloseTo(gravity * from, 9);
  const [rebound] = lab.probe.log.rebounds.value;
  expect(rebound.from).toBeCloseTo(from, 9);
  expect(rebound.to).toBeCloseTo(samples[bounce].body.climb ** 2 / (2 * gravity), 6);
  expect(strobeImages(samples.slice(0, bounce), 24)).toHaveLength(Math.ceil(bounce / 24));
  expect(isJump(samples[0], samples[bounce - 1])).toBe(false);

  const [header, ...rows] = measurementsOf(session.history, id).trim().split(/\r?\n/);
  expect(header).toMatch(/,placed,bounce,z,vz$/);
  const [z, vz] = rows[bounce - 1].split(',').slice(-2).map(Number);
  expect([z - radius, -vz]).toEqual(
    [falling.height, falling.speed].map((each) => expect.closeTo(each, 4)),
  );
});

test('a body that changes its kind is still followed, and can be thrown as its new kind', async () => {
  const game = checkGame('chomp');
  const { session, lab, play, window } = await openLab(game.stages.defaultId, game);
  const { run } = session;
  const { id } = run.bodies.find(({ kind }) => kind === 'sleeper');
  const hero = run.bodyWithId('player');
  // Near enough to wake it.
  const { x, y } = { x: hero.x, y: hero.y + 1.9 };
  expect(lab.grabber.move(id, { x, y })).toBe(true);
  play(1);
  expect([run.bodyWithId(id).kind, lab.probe.body.id]).toEqual(['ghost', id]);
  expect(new Set(window.samples.map(({ body }) => body.kind))).toEqual(
    new Set(['sleeper', 'ghost']),
  );
  expect([lab.grabber.repeat(), lab.grabber.move(id, { vx: 3, vy: 0 })]).toEqual([true, true]);
  expect(run.bodyWithId(id)).toMatchObject({ x: expect.closeTo(x), vx: 3 });
});
