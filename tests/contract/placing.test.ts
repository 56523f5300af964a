// What moving a body by hand promises in every game.
import { describe, expect, test } from 'vitest';
import { measurementsOf } from '../../src/session/measurements';
import { hash } from '../../src/sim/data';
import { Forecaster } from '../../src/sim/forecast';
import { History } from '../../src/sim/history';
import { defaultTuning } from '../../src/sim/knobs';
import { MOST_ADDED } from '../../src/sim/movable';
import { between, pick, seeded } from '../../src/sim/random';
import { Run } from '../../src/sim/run';
import { ticks } from '../../src/sim/time';
import { PLAYABLES } from './playables';

const WITH_MOVABLES = PLAYABLES.filter(({ rules }) => rules.lab?.movable);

test('all five games have bodies to move', () => {
  expect(new Set(WITH_MOVABLES.map(({ game }) => game.id)).size).toBe(5);
});

describe.each(WITH_MOVABLES)('$id', ({ modes, rules }) => {
  const { width, height } = rules.field;
  const { movable } = rules.lab;
  const addable = Object.keys(movable).filter((kind) => movable[kind].add);
  const start = (seed, bot) =>
    new Run(rules, { seed, mode: modes.at(-1), tuning: defaultTuning(rules.knobs) }, bot);
  const anyMotion = (random) => ({
    x: between(random, 0, width),
    y: between(random, 0, height),
    vx: between(random, -width, width) / 2,
    vy: between(random, -width, width) / 2,
  });

  /** Moves or adds something, at the first place that is allowed. Returns its id and motion. */
  function grab(run, random) {
    for (let tries = 0; tries < 200; tries++) {
      const bodies = run.bodies.filter(({ kind }) => movable[kind]);
      const isAdded = addable.length > 0 && (bodies.length === 0 || between(random, 0, 3) < 1);
      const motion = anyMotion(random);
      const kind = pick(random, isAdded ? addable : [...new Set(bodies.map((body) => body.kind))]);
      const ofKind = bodies.filter((body) => body.kind === kind);
      try {
        const id = isAdded ? run.add(kind, motion) : pick(random, ofKind).id;
        if (!isAdded) run.place(id, motion);
        return { id, motion };
      } catch (error) {
        expect(error.message).toMatch(/would be inside|already/);
      }
    }
    throw new Error('Nothing could be moved.');
  }

  /** `live` gets the hash after each tick. Returns how many grabs there were. */
  function playWithGrabs(history, seconds, random, live) {
    const { run } = history;
    let grabs = 0;
    live[run.ticks] = hash(run.state);
    for (let left = ticks(seconds); left > 0 && !run.isOver; left--) {
      // On both sides of a keyframe, and sometimes two in one tick.
      const isDue = [0, 239].includes(run.ticks % 240) || between(random, 0, 100) < 1;
      for (let count = isDue ? pick(random, [1, 2]) : 0; count > 0; count--, grabs++)
        grab(run, random);
      history.tick();
      live[run.ticks] = hash(run.state);
    }
    return grabs;
  }

  test('seeks and recorded hashes hold across grabs, and across a new future', () => {
    let grabs = 0;
    for (let seed = 1; grabs < 40; seed++) {
      const random = seeded(seed);
      const history = new History(start(seed, 'casual'));
      const live = [];
      grabs += playWithGrabs(history, 5, random, live);
      history.seek(Math.floor(history.end / 2));
      grabs += playWithGrabs(history, 3, random, live);
      const around = history.placements.flatMap(({ tick }) => [tick - 1, tick]);
      for (const tick of [0, ...around, history.end]) {
        history.seek(tick);
        expect([tick, hash(history.run.state)]).toEqual([tick, live[tick]]);
      }
    }
  });

  test('a body is where it was put at once, and moves on from there as it was thrown', () => {
    const kinds = new Set();
    for (let seed = 1; seed <= 40; seed++) {
      const run = start(seed, 'idle');
      run.playUntil((seed % 4) / 2);
      const before = hash(run.state);
      const { id, motion } = grab(run, seeded(seed));
      const placed = run.bodyWithId(id);
      const { topSpeed, isLevel } = movable[placed.kind];
      expect(hash(run.state)).toBe(before);
      for (const field of ['x', 'y', 'vx', 'vy']) {
        const isFixed = (isLevel && field.endsWith('y')) || (topSpeed === 0 && field[0] === 'v');
        if (!isFixed) expect(placed[field], `${id} ${field}`).toBeCloseTo(motion[field], 9);
      }
      run.tick();
      const moved = run.bodies.find((body) => body.id === id);
      const speed = Math.hypot(placed.vx, placed.vy);
      const step = moved && { x: (moved.x - placed.x) * 240, y: (moved.y - placed.y) * 240 };
      // It may have hit something at once, so one good throw of each kind is enough.
      if (step && Math.hypot(step.x - placed.vx, step.y - placed.vy) <= speed / 10)
        kinds.add(placed.kind);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(addable));
    if (movable.player) expect(kinds).toContain('player');
  });

  test('the forecast starts from the placement, and the measurements hold it', () => {
    const throwWith = (seed) => {
      const history = new History(start(3, 'idle'));
      const { run } = history;
      const { id } = grab(run, seeded(seed));
      run.detachBot();
      const { paths } = new Forecaster(run).predict(run.tuning);
      return { history, run, id, path: paths.find(([{ body }]) => body.id === id) };
    };
    // A bubble that is thrown beside its own colour pops at once.
    const first = throwWith(8);
    const { history, run, id, path } = first.path.length > 3 ? first : throwWith(9);
    const { x, y, vx, vy } = run.bodyWithId(id);
    expect(path[0].body).toMatchObject({ x, y, vx, vy });
    const { tick, body } = path[3];
    while (run.ticks < tick) history.tick();
    expect(run.bodyWithId(id)).toEqual(body);

    const [header, ...rows] = measurementsOf(history, id).split('\n');
    expect(header).toMatch(/^seconds,x,y,vx,vy,/);
    expect(rows).toHaveLength(tick + 1);
    const numbers = (row) => row.split(',').slice(0, 5).map(Number);
    [0, x, y, vx, vy].forEach((value, at) => expect(numbers(rows[0])[at]).toBeCloseTo(value, 9));
    expect(numbers(rows.at(-1))).toEqual([tick / 240, body.x, body.y, body.vx + 0, body.vy + 0]);
  });

  test('what cannot be done is refused with its cause, and changes nothing', () => {
    const run = start(1, 'idle');
    run.playUntil(2);
    const { id, motion } = grab(run, seeded(2));
    const { placements } = run;
    const fixed = run.bodies.find(({ kind }) => !movable[kind]);
    if (fixed) expect(() => run.place(fixed.id, motion)).toThrow(/cannot be moved/);
    expect(() => run.place('nobody', motion)).toThrow('There is no body "nobody" now.');
    expect(() => run.place(id, { ...motion, x: width + 1 })).toThrow(/must stay on the field/);
    expect(() => run.place(id, { ...motion, vx: 1000 })).toThrow(/no faster than/);
    expect(() => run.add('nothing', motion)).toThrow(/Unknown kind/);
    expect(run.placements).toBe(placements);
  });

  test.runIf(addable.length > 0)('only so many are added, and none into a solid', () => {
    const run = start(1, 'idle');
    const [kind] = addable;
    const random = seeded(4);
    const solid = run.labKit.shapes(run.state).findLast(({ role }) => role === 'solid');
    expect(() => run.add(kind, { ...solid.points[0], vx: 0, vy: 0 })).toThrow(/inside|field/);
    let message = '';
    for (let tries = 0; tries < 400 && !message.includes('already'); tries++) {
      try {
        run.add(kind, anyMotion(random));
      } catch (error) {
        ({ message } = error);
      }
    }
    run.applyPlacements();
    expect(run.bodies.filter((body) => body.kind === kind)).toHaveLength(
      movable[kind].most ?? MOST_ADDED,
    );
  });
});
