// Each experiment ends with a sentence of physics. These check that it is true of what is played.
import { expect, test } from 'vitest';
import { itemAt } from '../../src/sim/data';
import type { Tuning } from '../../src/sim/knobs';
import { DEGREE, distance } from '../../src/sim/math';
import type { Body } from '../../src/sim/rules';
import { ticks } from '../../src/sim/time';
import { load, SOLUTIONS } from './course';

/** The followed bodies after each tick, and the ticks in which each type of event came. */
async function record(id: string, values: Tuning = SOLUTIONS[id] ?? {}) {
  const experiment = await load(id);
  const playout = experiment.play(values);
  const frames = [playout.followed];
  const events: Record<string, number[]> = {};
  while (playout.run.seconds < experiment.file.seconds && !playout.run.isOver) {
    playout.tick(({ type }) => (events[type] ??= []).push(playout.run.ticks));
    frames.push(playout.followed);
  }
  return {
    verdict: playout.verdict,
    /** Of the first followed body, from one tick up to another. */
    path: (from = 0, to = Infinity) => frames.slice(from, to).flatMap(([body]) => body ?? []),
    at: (tick: number, index = 0) => itemAt(frames, tick)[index] as Body,
    tickOf: (type: string, nth = 1) => itemAt(events[type] ?? [], nth - 1),
  };
}

const speedOf = ({ vx, vy }: Body): number => Math.hypot(vx, vy);
const topOf = (path: Body[]): number => Math.max(...path.map(({ y }) => y));
const energyOf = (body: Body, gravity: number): number => speedOf(body) ** 2 / 2 + gravity * body.y;

function expectNear(value: number, wanted: number, share = 0.01): void {
  expect(Math.abs(value / wanted - 1), `${value} against ${wanted}`).toBeLessThan(share);
}

const CLAIMS: Record<string, (id: string) => Promise<void>> = {
  async 'first-bounce'(id) {
    const { path, tickOf } = await record(id);
    expectNear((topOf(path(tickOf('rubberHit'))) - 0.5) / 0.4, 0.64);
  },
  async 'save-the-ball'(id) {
    const landings = [];
    for (const gravity of [0.7, 0.9, 1.4])
      landings.push((await record(id, { gravity })).path().findIndex(({ y }) => y < 0.19));
    expect(landings).toEqual(landings.toSorted((a, b) => b - a));
    const { at } = await record(id);
    expectNear(at(itemAt(landings, 1) - 5).vx, at(0).vx);
  },
  async 'bombs-away'(id) {
    const { at, tickOf } = await record(id);
    const heights = [0, 1, 2, 3, 4].map((index) => at(tickOf('chip') - 1, index).y);
    expect(new Set(heights).size).toBe(1);
  },
  async 'over-the-wall'(id) {
    const { path, at, tickOf } = await record(id, { elasticity: 0.95 });
    expect(topOf(path(tickOf('rubberHit')))).toBeLessThan(at(0).y - 0.04);
  },
  async 'bank-shot'(id) {
    const { at, tickOf } = await record(id);
    const [before, after] = [at(tickOf('bank') - 1), at(tickOf('bank'))];
    expect(after.vy).toBe(before.vy);
    expectNear(after.vx, -0.62 * before.vx);
  },
  async 'mind-the-gap'(id) {
    const { at } = await record(id);
    const bearing = (tick: number): number =>
      ((at(tick, 1).y + at(tick, 2).y) / 2 - at(tick).y) / (at(tick, 1).x - at(tick).x);
    expectNear(bearing(ticks(1.8)), bearing(0));
  },
  async 'head-on'(id) {
    const { at, tickOf } = await record(id);
    const last = tickOf('intercept') - 1;
    expectNear((at(last, 1).y - at(1, 1).y) / (at(1).y - at(last).y), 24 / 10);
  },
  async 'off-the-wall'(id) {
    const ends = [];
    for (const elasticity of [0.4, 0.8]) {
      const path = (await record(id, { elasticity })).path();
      const tick = path.findIndex(({ y }) => y < 7);
      ends.push({ tick, back: 29.45 - itemAt(path, tick).x });
    }
    expect(itemAt(ends, 1).tick).toBe(itemAt(ends, 0).tick);
    expectNear(itemAt(ends, 1).back, 2 * itemAt(ends, 0).back);
  },
  async 'wrecking-ball'(id) {
    const tops = [];
    for (const gravity of [14, 7]) {
      const path = (await record(id, { gravity })).path();
      const top = path.find(({ vy }) => vy <= 0) as Body;
      tops.push({ high: top.y - 10.3, far: 28 - top.x });
    }
    expectNear(itemAt(tops, 1).high, 2 * itemAt(tops, 0).high, 0.02);
    expectNear(itemAt(tops, 1).far, 2 * itemAt(tops, 0).far, 0.02);
  },
  async zigzag(id) {
    const { at, tickOf } = await record(id);
    const legs = [at(1), at(tickOf('bank') + 2), at(tickOf('bank', 2) + 2)];
    expect(legs.map(({ vy }) => vy)).toEqual([9, 9, 9]);
    for (const [banks, { vx }] of legs.entries()) expectNear(vx, 90 * (-0.66) ** banks);
  },
  async 'on-the-clock'(id) {
    const [slow, fast] = [await record(id), await record(id, { gravity: 3.2 })];
    expectNear(slow.tickOf('rubberHit'), 2 * fast.tickOf('rubberHit'));
    expectNear(0.9 - slow.at(ticks(0.5)).y, (0.8 * 0.5 ** 2) / 2);
  },
  async 'skill-shot'(id) {
    for (const plungerPower of [1, 2, 4]) {
      const path = (await record(id, { plungerPower })).path();
      const turn = path.findIndex(({ x, vx }) => x < 0.25 && vx > 0);
      expectNear(speedOf(itemAt(path, turn)) / speedOf(itemAt(path, turn - 1)), 1 / 6, 0.15);
    }
  },
  async treadmill(id) {
    const { at } = await record(id);
    const slide = (seconds: number): number => 2.5 - at(ticks(seconds)).vy;
    expectNear(slide(2.5), slide(3), 0.02);
    expectNear(slide(3), 2.5, 0.02);
  },
  async leapfrog(id) {
    for (const gravity of [10, 18]) {
      const { at, path, tickOf } = await record(id, { gravity });
      expectNear(tickOf('bounce'), ticks((2 * 12) / gravity));
      expectNear((19 - at(tickOf('bounce')).x) * gravity, 2 * 12 * 3);
      expectNear((topOf(path(0, tickOf('bounce'))) - 0.6) * gravity, 12 ** 2 / 2, 0.015);
    }
  },
  async slingshot(id) {
    const { at, tickOf } = await record(id);
    expect(speedOf(at(tickOf('slingshot')))).toBeGreaterThan(speedOf(at(tickOf('slingshot') - 1)));
  },
  async 'half-turn'(id) {
    const turnOf = async (spinDamping: number): Promise<number> => {
      const { path, tickOf } = await record(id, { spinDamping });
      const angles = path(tickOf('stick')).map(({ x, y }) => Math.atan2(y - 8.5, x - 8.5));
      return (itemAt(angles, angles.length - 1) - itemAt(angles, 0) + 2 * Math.PI) % (2 * Math.PI);
    };
    expectNear(await turnOf(2.4), 2 * (await turnOf(4.8)));
  },
  async 'monkey-and-hunter'(id) {
    const [weak, strong] = [await record(id, { gravity: 0.1 }), await record(id, { gravity: 1.2 })];
    expect(weak.tickOf('ballHit')).toBe(strong.tickOf('ballHit'));
  },
  async 'hot-pursuit'(id) {
    const { at, tickOf } = await record(id);
    const last = tickOf('caught') - 1;
    const gapAt = (tick: number): number => distance(at(tick), at(tick, 1));
    expect(Math.abs(at(last).vy / at(last).vx)).toBeLessThan(Math.tan(10 * DEGREE));
    expectNear((gapAt(last - 1) - gapAt(last)) * ticks(1), 9.7 - 8, 0.05);
  },
  async 'just-over-the-top'(id) {
    const launchOf = async (flipperStrength: number): Promise<number> =>
      speedOf((await record(id, { flipperStrength })).at(ticks(0.04)));
    expectNear((await launchOf(3)) ** 2, 2 * (await launchOf(1.5)) ** 2, 0.06);
  },
  async 'split-the-pair'(id) {
    for (const elasticity of [0.3, 0.59, 1]) {
      const { at } = await record(id, { elasticity });
      expectNear((at(ticks(2.5)).y + at(ticks(2.5), 1).y) / 2, 9.25, 0.001);
    }
  },
  async 'strafing-run'(id) {
    const { at, tickOf } = await record(id, { fireRate: 8 });
    expectNear(at(tickOf('fire', 3)).x - at(tickOf('fire', 2)).x, 12 / 8);
  },
  async grip(id) {
    const keptOf = async (friction: number): Promise<number> => {
      const { at, tickOf } = await record(id, { friction });
      return at(tickOf('rubberHit')).vx / at(0).vx;
    };
    for (const friction of [0.15, 0.5]) expectNear(await keptOf(friction), 5 / 7, 0.001);
    expect(await keptOf(0.07)).toBeGreaterThan(0.8);
  },
  async 'merry-go-round'(id) {
    const { path, at } = await record(id);
    for (const ghost of path()) expectNear(distance(ghost, { x: 12, y: 8 }), 4, 0.02);
    expectNear(topOf(path()) - at(0).y, (2 * 8.4) / (120 * DEGREE));
  },
  async 'loop-the-loop'(id) {
    const path = (await record(id)).path(ticks(0.4), ticks(1.3));
    // In free flight nothing pushes it sideways.
    const last = path.find(({ vx }, tick) => vx === path[tick + 12]?.vx) as Body;
    expectNear(speedOf(last) ** 2 / 0.2, (1.34 * (last.y - 0.6)) / 0.2, 0.05);
    expectNear(energyOf(last, 1.34), 1 / 2 + 1.34 * 0.4);
  },
  async 'double-time'(id) {
    const [fast, slow] = [await record(id), await record(id, { shotSpeed: 8, gravity: 12 })];
    for (const tick of [40, 100, 144])
      expect(distance(fast.at(tick), slow.at(2 * tick))).toBeLessThan(0.05);
  },
  async 'last-bounce'(id) {
    const { tickOf, verdict } = await record(id);
    const hop = (nth: number): number => tickOf('rubberHit', nth + 1) - tickOf('rubberHit', nth);
    expectNear(hop(2) / hop(1), 0.61);
    expectNear(hop(3) / hop(2), 0.61, 0.02);
    // The last hops are too small to be told from rest.
    expectNear(4 + (verdict?.measure ?? NaN), (1 + 0.61) / (1 - 0.61), 0.05);
  },
  async 'curve-ball'(id) {
    const { at } = await record(id);
    const [before, within, after] = [at(0), at(ticks(0.23)), at(ticks(0.5))];
    expect(speedOf(within)).toBeGreaterThan(1.1 * speedOf(before));
    expectNear(energyOf(after, 0.1), energyOf(before, 0.1));
    expect(after.vx).toBeLessThan(-0.4);
  },
  async 'second-chance'(id) {
    const { at, path, tickOf } = await record(id);
    const between = path().find(({ y }) => y > 0.55) as Body;
    expect(energyOf(between, 0.1)).toBeLessThan(energyOf(at(0), 0.1) / 4);
    expect(speedOf(at(tickOf('magnetCatch')))).toBeLessThan(0.05);
  },
  async turntable(id) {
    // Less the table's own gravity, and once the first skid is over.
    for (const discSpeed of [60, 100]) {
      const { at } = await record(id, { discSpeed });
      for (const tick of [ticks(0.55), ticks(0.75)]) {
        const [was, is] = [at(tick), at(tick + 1)];
        const [ax, ay] = [(is.vx - was.vx) * 240, (is.vy - was.vy) * 240 + 0.2];
        const turning = (was.vx * ay - was.vy * ax) / speedOf(was) ** 2;
        expectNear(turning, (2 / 7) * discSpeed * 6 * DEGREE, 0.02);
      }
    }
  },
  async 'trick-shot'(id) {
    const bounceOf = async (change: Tuning): Promise<[Body, Body]> => {
      const { at, tickOf } = await record(id, { ...SOLUTIONS[id], ...change });
      return [at(tickOf('rubberHit') - 1), at(tickOf('rubberHit'))];
    };
    const [fall, usual] = await bounceOf({});
    const [[, slick], [dullFall, dull]] = [
      await bounceOf({ friction: 0 }),
      await bounceOf({ elasticity: 0.6 }),
    ];
    expect(dullFall).toEqual(fall);
    expect([slick.vx, slick.vy]).toEqual([fall.vx, usual.vy]);
    expect(usual.vx).toBeLessThan(slick.vx);
    expectNear(dull.vy / usual.vy, 0.6 / 0.85, 0.02);
  },
  async 'keep-time'(id) {
    const returnAt = async (gravity: number): Promise<number> =>
      (await record(id, { gravity })).path().findIndex(({ x, vx }) => x > 8.5 && vx > 0);
    expectNear((await returnAt(10)) / (await returnAt(40)), 2);
  },
  async 'dying-swing'(id) {
    const angles = (await record(id)).path().map(({ x, y }) => Math.atan2(x - 8.5, 8.5 - y));
    const first = Math.min(...angles);
    const second = Math.max(...angles.slice(angles.indexOf(first)));
    expectNear(-first / itemAt(angles, 0), 1 / 2, 0.03);
    expectNear(second / itemAt(angles, 0), 1 / 4, 0.05);
  },
  async 'ballistic-pendulum'(id) {
    const speedAfter = async (shotMass: number): Promise<number> => {
      const { at, tickOf } = await record(id, { shotMass });
      return speedOf(at(tickOf('stick')));
    };
    expectNear((await speedAfter(14)) / (await speedAfter(7)), 2);
  },
  async cannonball(id) {
    for (const elasticity of [0.6, 1.2]) {
      const { path, at, tickOf } = await record(id, { elasticity });
      const start = at(tickOf('bump'));
      expectNear(((path().at(-1) as Body).x - start.x) / start.vx, 1 / 3, 0.03);
    }
  },
  async 'stopping-distance'(id) {
    for (const grip of [1.6, 3.2]) {
      const { path, at } = await record(id, { grip });
      const start = at(ticks(0.35));
      expectNear((path().at(-1) as Body).x - start.x, start.vx / grip, 0.02);
    }
  },
  async flyby(id) {
    const path = (await record(id)).path().filter(({ x }, tick) => x < 11 && tick < ticks(2.5));
    const passing = path.filter(({ x }) => Math.abs(x - 5.5) < 2.5);
    const bendOf = (part: Body[]): number => itemAt(part, 0).y - (part.at(-1) as Body).y;
    expect(bendOf(passing) / bendOf(path)).toBeGreaterThan(0.5);
  },
  async 'level-throw'(id) {
    const rangeAt = async (gravity: number): Promise<number> => {
      const { at, tickOf } = await record(id, { gravity });
      return at(tickOf('bounce')).x - at(0).x;
    };
    expectNear((await rangeAt(3)) / (await rangeAt(12)), 2);
  },
  async 'bounce-pass'(id) {
    const { tickOf } = await record(id);
    expectNear(tickOf('bounce', 2) - tickOf('bounce'), 0.78 * 2 * tickOf('bounce'), 0.02);
  },
  async hurdle(id) {
    for (const gravity of [8, 10])
      expectNear((await record(id, { gravity })).tickOf('land'), ticks((2 * 5.4) / gravity));
  },
};

test.each(Object.entries(CLAIMS))('the physics of %s holds', (id, check) => check(id));
