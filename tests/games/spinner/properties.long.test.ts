// Seeded random play, judged by plain geometry on the reported bodies and not by the game's grid.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSIC } from '../../../src/games/spinner/rules/classic';
import { forecast } from '../../../src/games/spinner/rules/forecast';
import { KNOBS } from '../../../src/games/spinner/rules/knobs';
import { hash } from '../../../src/sim/data';
import { SpinnerRun, DEGREE } from './spinner-run';

const HUB = { x: 0, y: 0 };
const span = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const ids = (bodies) => bodies.map(({ id }) => String(id).replace('bubble-', '')).toSorted();
const turned = ({ x, y }, angle) => ({
  x: x * Math.cos(angle) - y * Math.sin(angle),
  y: x * Math.sin(angle) + y * Math.cos(angle),
});

function flood(start, bodies) {
  const reached = new Set([start]);
  for (const from of reached)
    for (const body of bodies) if (span(from, body) < 1.01) reached.add(body);
  return bodies.filter((body) => reached.has(body));
}

const knob = (name) => {
  const { min, max, default: usual } = KNOBS[name];
  return fc.oneof(fc.constantFrom(min, max, usual), fc.double({ min, max, noNaN: true }));
};
const aim = fc.oneof(fc.integer({ min: -8000, max: 8000 }), fc.integer({ min: -3000, max: 3000 }));
const games = fc.record({
  seed: fc.nat(0xffffffff),
  round: fc.integer({ min: 1, max: 7 }),
  tune: fc.record(Object.fromEntries(Object.keys(KNOBS).map((name) => [name, knob(name)]))),
  shots: fc.array(
    fc.record({ aim: aim.map((hundredths) => (hundredths / 100) * DEGREE), pause: fc.nat(150) }),
    { minLength: 25, maxLength: 25 },
  ),
});

/** Calls `judge` after each tick in which exactly one bubble stuck, with the tank as it was before. */
function forEachLanding(numRuns, judge) {
  const play = ({ shots, ...options }) => {
    const game = new SpinnerRun(options);
    const { state, run } = game;
    for (const { aim: angle, pause } of shots) {
      game.fire(angle);
      for (let tick = 0; tick < 60 + pause && !run.isOver; tick++) {
        const { score, round } = state;
        const [blob] = state.blobs;
        const before = { blob: { ...blob }, flyers: state.flyers.map((each) => ({ ...each })) };
        game.events = [];
        const sticks = game.tick().all('stick');
        const [stuck] = sticks[0]?.bubbles ?? [];
        const flyer = before.flyers.find(({ id }) => id === stuck?.id);
        if (sticks.length !== 1 || !flyer) continue;
        // The old bubbles, where the blob's turn has taken them in this tick.
        const old = before.blob.bubbles.map(({ id, colour, column, row }) => ({
          id,
          colour,
          ...turned({ x: column + row / 2, y: (row * Math.sqrt(3)) / 2 }, blob.angle),
        }));
        const gained = state.score - score;
        judge({
          game,
          old,
          stuck,
          touch: sticks[0],
          flyer,
          oldSpin: before.blob.spin,
          gained,
          round,
        });
      }
    }
  };
  fc.assert(fc.property(games, play), { seed: 3, numRuns });
}

test('what pops and what falls equal an independent flood fill, and score by the round', () => {
  const seen = { pops: 0, cuts: 0, misses: 0 };
  forEachLanding(250, ({ game, old, stuck, flyer, gained, round }) => {
    const all = [...old, stuck];
    const group = flood(
      stuck,
      all.filter(({ colour }) => colour === stuck.colour),
    );
    const popped = flyer.kind === 'shot' && group.length >= 3 ? group : [];
    const rest = all.filter((body) => !popped.includes(body));
    const held = flood(HUB, rest);
    const fallen = rest.filter((body) => !held.includes(body));

    const reported = (type) => game.all(type).flatMap(({ bubbles }) => bubbles);
    expect(ids(reported('pop'))).toEqual(ids(popped));
    expect(ids(reported('cut'))).toEqual(ids(fallen));
    expect(ids(game.bodies('falling'))).toEqual(expect.arrayContaining(ids(fallen)));
    expect(gained).toBe(round * (popped.length + 2 * fallen.length));
    expect(game.state.round).toBe(held.length > 0 ? round : round + 1);
    if (held.length > 0) expect(ids(game.bodies('bubble'))).toEqual(ids(held));
    seen.pops += Number(popped.length > 0);
    seen.cuts += Number(fallen.length > 0);
    seen.misses += Number(popped.length === 0);
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(150);
});

test('a bubble sticks where it touched, in the nearest free cell, and no cell holds two', () => {
  let whileTurning = 0;
  forEachLanding(200, ({ game, old, stuck, touch, oldSpin, flyer }) => {
    const { angle } = game.state.blobs[0];
    const taken = [HUB, ...old];
    const gapTo = (point) => Math.min(...taken.map((body) => span(body, point)));
    // The touch was up to one tick ago.
    const slack = 1e-9 + (Math.abs(oldSpin) / 240) * (span(HUB, touch) + 1);
    expect(gapTo(stuck)).toBeCloseTo(1, 9);
    expect(gapTo(touch)).toBeLessThan(1 + slack);
    // It is deeper only if a bubble appeared on top of it.
    if (gapTo(flyer) > 1 + slack) expect(gapTo(touch)).toBeGreaterThan(1 - slack);

    const free = taken
      .flatMap(({ x, y }) =>
        [0, 1, 2, 3, 4, 5].map((side) => {
          const step = turned({ x: 1, y: 0 }, angle + (side * Math.PI) / 3);
          return { x: x + step.x, y: y + step.y };
        }),
      )
      .filter((cell) => span(cell, touch) < 3 && gapTo(cell) > 0.5);
    const nearest = Math.min(...free.map((cell) => span(cell, touch)));
    expect(span(stuck, touch)).toBeLessThan(nearest + 2 * slack);
    whileTurning += Number(Math.abs(oldSpin) > 0.2);
  });
  expect(whileTurning).toBeGreaterThan(500);
});

test('under rapid fire and volleys, every bubble is accounted for and has a cell to itself', () => {
  const play = ({ shots, ...options }) => {
    const game = new SpinnerRun({ ...options, tune: { ...options.tune, missesPerVolley: 1 } });
    const { length: atStart } = game.bodies('bubble');
    const count = (type) => game.all(type).flatMap(({ bubbles }) => bubbles).length;
    for (const shot of shots) {
      game.fire(shot.aim).tick(48);
      const bodies = [HUB, ...game.bodies('bubble')];
      expect(
        bodies.filter((a, index) => bodies.slice(0, index).some((b) => span(a, b) < 0.999)),
      ).toEqual([]);
      expect(flood(HUB, bodies)).toHaveLength(bodies.length);
      if (count('stick') === 0 || game.all('cleared').length > 0) continue;
      expect(bodies.length - 1).toBe(atStart + count('stick') - count('pop') - count('cut'));
    }
  };
  fc.assert(fc.property(games, play), { seed: 4, numRuns: 200 });
});

test('the spin after a hit conserves angular momentum about the hub, in sign and size', () => {
  // Solid balls. The hub counts as its two nearest rings: six each at 1, √3 and 2.
  const ball = (2 / 5) * 0.5 ** 2;
  const inertia = (bodies) =>
    bodies.reduce((sum, body) => sum + span(HUB, body) ** 2 + ball, 6 * (1 + 3 + 4) + 18 * ball);
  const signs = { [-1]: 0, 1: 0 };
  forEachLanding(200, ({ game, old, stuck, touch, flyer, oldSpin }) => {
    if (game.all('cleared').length > 0) return;
    const { shotMass, spinDamping, gravity } = game.run.tuning;
    const push = shotMass * (touch.x * flyer.vy - touch.y * flyer.vx);
    const weight = (-gravity * old.reduce((sum, { x }) => sum + x, 0)) / 240;
    const momentum = inertia(old) * oldSpin * Math.exp(-spinDamping / 240) + weight + push;
    const expected = momentum / inertia([...old, stuck]);
    // What gravity adds within the last tick, and the bearing's grip on a very slow blob.
    const slack = (shotMass * Math.abs(touch.x) * gravity) / 240 / inertia(old) + 0.0021;
    const { spin } = game.state.blobs[0];
    expect(Math.abs(spin - expected)).toBeLessThan(slack + 3e-4 * Math.abs(oldSpin));
    if (Math.abs(expected) > 0.1) signs[Math.sign(spin)]++;
  });
  expect(Math.min(signs[-1], signs[1])).toBeGreaterThan(500);
});

test('a shot follows the aim line exactly, under any tuning, with other bubbles in flight', () => {
  const seen = { banked: 0, turning: 0, inCompany: 0 };
  const play = ({ shots, ...options }) => {
    const game = new SpinnerRun(options);
    const { state, run } = game;
    for (const shot of shots.slice(0, 8)) {
      // A short pause leaves the gun reloading.
      game.fire(-shot.aim).tick(shot.pause);
      if (run.isOver || state.round !== options.round) return;
      state.gun.aim = shot.aim;
      const line = [];
      const before = hash(state);
      const follow = ({ x, y, bounces }) => line.push({ x, y, bounces });
      const { landing } = forecast(
        { state, tuning: run.tuning, mode: CLASSIC },
        { aim: shot.aim, banks: 1, follow },
      );
      expect(hash(state)).toBe(before);
      seen.turning += Number(state.blobs[0].spin !== 0);
      seen.inCompany += Number(state.flyers.length > 0);

      const id = state.nextId;
      game.events = [];
      game.hold('fire').hold('fire', false);
      const path = [];
      let flyer;
      while (path.length < line.length && !run.isOver) {
        game.tick();
        flyer ??= state.flyers.find((each) => each.id === id) ?? game.all('stick').at(-1);
        path.push({ x: flyer.x, y: flyer.y, bounces: flyer.bounces ?? 0 });
      }
      // The end of the game or of the round takes the shot with it.
      if (run.isOver || (!landing && state.round !== options.round)) return;
      expect(path).toEqual(line);
      const stuck = game.all('stick').flatMap(({ bubbles }) => bubbles);
      expect(stuck.find((each) => each.id === id) ?? null).toEqual(landing);
      // It ends in a cell, or at its second wall.
      if (!landing) expect(line.at(-1).bounces).toBeGreaterThan(1);
      seen.banked += Number(landing !== null && line.at(-1).bounces === 1);
      game.tick(96);
    }
  };
  fc.assert(fc.property(games, play), { seed: 5, numRuns: 300 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});
