import { describe, expect, test } from 'vitest';
import { danger } from '../../../src/games/spinner/rules/danger';
import { LIMIT } from '../../../src/games/spinner/rules/tank';
import { missesLeft } from '../../../src/games/spinner/rules/volleys';
import { SpinnerRun, DEGREE } from './spinner-run';

const [RED, YELLOW, BLUE, GREEN] = [0, 1, 2, 3];
/** Under the hub and out of the way, so that the blob is never cleared. */
const KEEL = [-1, 0, GREEN];
const coloursOf = (bodies) => new Set(bodies.map(({ colour }) => colour));
const arm = (length) => Array.from({ length }, (_, index) => [index + 1, 0, index % 2]);

describe('rounds', () => {
  test('the blob grows from 36 to 90, in four colours and then up to six', () => {
    const blobs = [1, 2, 3, 4, 5, 6, 7, 20].map((round) =>
      new SpinnerRun({ round }).bodies('bubble'),
    );
    expect(blobs.map(({ length }) => length)).toEqual([36, 42, 54, 60, 72, 84, 90, 90]);
    expect(blobs.map((blob) => coloursOf(blob).size)).toEqual([4, 4, 5, 5, 6, 6, 6, 6]);
  });

  test('clearing the blob starts the next round, and the gun waits out the flourish', () => {
    const game = new SpinnerRun().lay([
      [1, 0, RED],
      [2, 0, RED],
    ]);
    game
      .fire(70 * DEGREE)
      .tick(50)
      .fire(0, RED)
      .until('cleared');
    expect(game.run.report()).toMatchObject({ score: 3, facts: { round: 2, misses: 0 } });
    expect([game.bodies('bubble').length, game.bodies('shot').length]).toEqual([42, 0]);
    expect(Math.abs(game.state.blobs[0].spin)).toBe(4);
    expect(game.tick(50).press('fire').tick(400).all('fire')).toHaveLength(2);
    expect(game.press('fire').all('fire')).toHaveLength(3);
  });

  test('the colours knob repaints the blob at once, and deals from what is left', () => {
    const game = new SpinnerRun({ tune: { colours: 6 } });
    Object.assign(game.state.gun, { loaded: 4, next: 5 });
    game.run.tuning.colours = 2;
    const all = ['bubble', 'gun', 'next'].flatMap((kind) => game.tick().bodies(kind));
    expect([all.length, coloursOf(all)]).toEqual([38, new Set([0, 1])]);
    expect(game.all('repaint')).toHaveLength(1);
  });
});

describe('the gun', () => {
  test('a key turns it finely at first and then fast, as far as its stop', () => {
    const game = new SpinnerRun();
    const degrees = () => game.state.gun.aim / DEGREE;
    expect(game.press('left').state.gun.aim).toBeLessThan(0);
    game.hold('left').tick(24);
    expect(degrees()).toBeGreaterThan(-2);
    game.tick(156);
    expect(degrees()).toBeLessThan(-40);
    game.tick(240);
    expect(degrees()).toBeCloseTo(-80);
    game.hold('right').tick(100);
    expect(degrees()).toBeCloseTo(-79.75);
    game.hold('left', false).tick(24);
    expect(degrees()).toBeGreaterThan(-79.75);
    expect(degrees()).toBeLessThan(-78);
  });

  test.each([
    [{ x: 0, y: 8.5 }, -45],
    [{ x: 8.5, y: -100 }, 0],
    [{ x: 8.5, y: 17 }, 0],
    [{ x: 12, y: 30 }, 80],
  ])('the pointer at %o aims it at %d°', (pointer, degrees) => {
    const game = new SpinnerRun();
    game.run.input.pointer = pointer;
    expect(game.tick(5).state.gun.aim / DEGREE).toBeCloseTo(degrees, 9);
  });

  test('a swap exchanges the two bubbles, and a shot moves the next one up', () => {
    const game = new SpinnerRun();
    Object.assign(game.state.gun, { loaded: RED, next: BLUE });
    expect(game.press('swap').state.gun).toMatchObject({ loaded: BLUE, next: RED });
    expect(game.press('fire').bodies('shot')).toMatchObject([{ colour: BLUE }]);
    expect(game.state.gun.loaded).toBe(RED);
  });

  test('a press during the reload is kept, and holding fires once', () => {
    expect(new SpinnerRun().press('fire').press('fire').tick(240).all('fire')).toHaveLength(2);
    expect(new SpinnerRun().hold('fire').tick(240).all('fire')).toHaveLength(1);
  });

  test('a shot that waits for the reload keeps the aim and colour of its press', () => {
    const game = new SpinnerRun()
      .fire(0)
      .tick(10)
      .fire(-50 * DEGREE, BLUE)
      .press('swap');
    game.fire(50 * DEGREE, RED).tick(50);
    const shot = game.bodies('shot').at(-1);
    expect([game.all('fire').length, shot.colour]).toEqual([2, BLUE]);
    expect(shot.vx / shot.vy).toBeCloseTo(Math.tan(50 * DEGREE));
  });

  test.each(['idle', 'casual'])('a person cannot jog the %s bot', (bot) => {
    const [calm, jogged] = [new SpinnerRun({ bot }), new SpinnerRun({ bot })];
    for (let tick = 0; tick < 1000; tick++) jogged.hold('left').hold('swap').fire(1);
    expect(jogged.run.report()).toEqual(calm.tick(1000).run.report());
  });

  test('a colour that has left the board is not in hand, next, or dealt again', () => {
    const game = new SpinnerRun().lay([[1, 0, RED], [2, 0, RED], KEEL, [-2, 0, BLUE]]);
    game.state.gun.next = RED;
    game.fire(0, RED).state.gun.next = RED;
    game.until('pop');
    const dealt = new Set();
    for (let shot = 0; shot < 12; shot++) {
      dealt.add(game.state.gun.loaded).add(game.state.gun.next);
      game.tick(48).fire(80 * DEGREE).state.flyers.length = 0;
    }
    expect(dealt).toEqual(new Set([GREEN, BLUE]));
  });
});

describe('flight', () => {
  test('a shot banks off all four walls, and is lost at its tenth bounce', () => {
    const game = new SpinnerRun({ round: 2 }).lay([KEEL]).shoot(45 * DEGREE);
    const walls = game
      .all('bank')
      .map(({ x, y }) => (Math.abs(x) > Math.abs(y) ? `x${Math.sign(x)}` : `y${Math.sign(y)}`));
    expect([walls.length, new Set(walls).size]).toEqual([10, 4]);
    expect([game.all('fizzle').length, game.bodies('bubble').length]).toEqual([1, 1]);
    expect(game.run.report().facts.misses).toBe(1);
  });

  test('elasticity scales the speed into a wall, and leaves the speed along it', () => {
    const game = new SpinnerRun({ tune: { elasticity: 0.4 } }).fire(60 * DEGREE);
    const [{ vx, vy }] = game.bodies('shot');
    game.until('bank');
    expect(game.bodies('shot')).toMatchObject([{ vx: expect.closeTo(-0.4 * vx, 9), vy }]);
  });

  test('gravity bends a shot along a parabola, and leaves a balanced blob alone', () => {
    const game = new SpinnerRun({ tune: { gravity: 20, shotSpeed: 10 } })
      .fire(70 * DEGREE)
      .tick(119);
    const [{ x, y }] = game.bodies('shot');
    expect(x).toBeCloseTo(5 * Math.sin(70 * DEGREE), 9);
    expect(y).toBeCloseTo(8.5 - 5 * Math.cos(70 * DEGREE) - 2.5, 9);
    expect(game.state.blobs[0].angle).toBe(0);
  });

  test('a shot that dead walls have all but stopped is lost in the end', () => {
    const game = new SpinnerRun({ tune: { elasticity: 0.1, shotSpeed: 8 } })
      .lay([KEEL])
      .shoot(80 * DEGREE);
    expect([game.all('fizzle').length, game.run.seconds]).toEqual([1, 30]);
  });

  test('a fast arm does not sweep through a slow shot', () => {
    const game = new SpinnerRun({ tune: { spinDamping: 0, shotSpeed: 8 } }).lay(arm(6));
    game.state.blobs[0].spin = 40;
    expect(game.fire().until('stick').y).toBeGreaterThan(5.5);
  });
});

describe('spin', () => {
  const spinAfter = (game, degrees) =>
    game.fire(degrees * DEGREE).until('stick') && game.state.blobs[0].spin;

  test('a shot straight at the hub gives none, whatever it meets', () => {
    for (const game of [
      new SpinnerRun(),
      new SpinnerRun().lay([KEEL]),
      new SpinnerRun().lay(arm(3), 1.4),
    ]) {
      expect(spinAfter(game, 0)).toBe(0);
      expect(game.bodies('bubble').flatMap(({ x, y }) => [x, y])).not.toContain(NaN);
    }
  });

  test('a glancing hit gives most, a small blob takes more, and the last few do not blur', () => {
    const glancing = spinAfter(new SpinnerRun(), -22);
    expect(glancing).toBeGreaterThan(1.5);
    expect(spinAfter(new SpinnerRun(), 22)).toBeCloseTo(-glancing);
    expect(spinAfter(new SpinnerRun(), -5)).toBeLessThan(glancing / 3);
    expect(spinAfter(new SpinnerRun({ round: 7 }), -22)).toBeLessThan(glancing / 3);
    const last = spinAfter(new SpinnerRun().lay([[1, 0, RED]], Math.PI), -12);
    expect(last).toBeGreaterThan(glancing);
    expect(last).toBeLessThan(2 * Math.PI);
  });

  test.each([0, 1.2, 4])('it fades exponentially at a damping of %d', (spinDamping) => {
    const game = new SpinnerRun({ tune: { spinDamping } });
    game.state.blobs[0].spin = 2;
    expect(game.tick(240).state.blobs[0].spin).toBeCloseTo(2 * Math.exp(-spinDamping), 2);
  });
});

describe('popping', () => {
  test('three score the same whether the shot touches one of them or two', () => {
    const scores = [
      [[1, 0, RED], [2, 0, RED], KEEL],
      [[1, -1, RED], [0, 1, RED], KEEL],
    ].map((bubbles) => new SpinnerRun({ round: 3 }).lay(bubbles).shoot(0, RED).state.score);
    expect(scores).toEqual([9, 9]);
  });

  test('two do not pop, and the hub joins no colours', () => {
    const game = new SpinnerRun()
      .lay([
        [-1, 0, RED],
        [-2, 0, RED],
        [1, -1, RED],
      ])
      .shoot(0, RED);
    expect([game.state.score, game.bodies('bubble').length]).toEqual([0, 4]);
  });

  test('a cut-off branch is worth double, flies off with the spin, and is soon gone', () => {
    const branch = [
      [1, 1, BLUE],
      [1, 2, YELLOW],
    ];
    const game = new SpinnerRun({ round: 4 }).lay([[1, 0, RED], [2, 0, RED], KEEL, ...branch]);
    game.fire(4 * DEGREE, RED).until('cut');
    const { spin } = game.state.blobs[0];
    expect([game.state.score, Math.sign(spin)]).toEqual([4 * (3 + 2 * 2), -1]);
    const falling = game.bodies('falling');
    expect(coloursOf(falling)).toEqual(new Set([BLUE, YELLOW]));
    for (const { x, y, vx, vy } of falling)
      expect([vx, vy]).toEqual([expect.closeTo(-spin * y), expect.closeTo(spin * x)]);
    expect(game.tick(480).bodies('falling')).toEqual([]);
  });
});

describe('volleys', () => {
  /** No bubble of the blob has this colour before round 5, and it lands apart from the last. */
  const miss = (game) => {
    game.state.blobs[0].angle += 2;
    return game.shoot(0, 5);
  };

  test.each([
    [1, 0],
    [2, 2],
    [3, 4],
    [4, 6],
  ])('in round %d the third miss sends %d', (round, size) => {
    const game = new SpinnerRun({ round });
    const before = game.bodies('bubble').length;
    const countdown = [1, 2, 3].map(() => {
      expect(game.bodies('incoming')).toEqual([]);
      const left = missesLeft(game.state, game.run.tuning);
      return miss(game) && left;
    });
    expect(countdown).toEqual(size ? [3, 2, 1] : [null, null, null]);
    const incoming = game.bodies('incoming');
    expect(incoming.map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)))).toEqual(
      Array(size).fill(8.5),
    );
    expect(game.tick(480).bodies('bubble')).toHaveLength(before + 3 + size);
    expect([game.state.blobs[0].spin !== 0, game.state.score]).toEqual([size > 0, 0]);
  });

  test('one that waits in its port gives up a colour that has left the board', () => {
    const game = new SpinnerRun({ round: 4, tune: { missesPerVolley: 1, shotSpeed: 60 } });
    game.lay([[1, 0, RED], KEEL]).shoot(0, RED);
    for (const flyer of game.state.flyers) flyer.colour = RED;
    game.fire(0, RED).until('pop');
    expect(game.bodies('incoming').map(({ colour }) => colour)).toEqual(Array(6).fill(GREEN));
  });

  test('they pop nothing, never miss under gravity, and a pop does not count as a miss', () => {
    const game = new SpinnerRun({ round: 9, tune: { missesPerVolley: 2, gravity: 60 } });
    game.lay([[1, 0, RED], [2, 0, RED], KEEL]).shoot(0, RED);
    expect(game.run.report().facts.misses).toBe(0);
    game.shoot(0, RED).shoot(0, BLUE);
    expect(game.bodies('incoming')).toHaveLength(6);
    for (const flyer of game.state.flyers) flyer.colour = GREEN;
    expect([game.tick(480).bodies('bubble').length, game.all('pop').length]).toEqual([9, 1]);
  });
});

describe('the walls', () => {
  test('an arm may point into a corner, and ends the game on the tick that it turns into a wall', () => {
    const game = new SpinnerRun({ tune: { spinDamping: 0 } }).lay(arm(9), Math.PI / 4).tick(10);
    expect(game.run.isOver).toBe(false);
    game.state.blobs[0].spin = -0.5;
    const { x } = game.until('lost');
    expect(game.run.report().outcome).toBe('lost');
    expect(x).toBeGreaterThanOrEqual(LIMIT);
    expect(x).toBeLessThan(LIMIT + 0.01);
  });

  test('a shot that sticks against the wall ends the game, unless it pops', () => {
    const tipped = [...arm(5), [6, 0, BLUE], [7, 0, BLUE]];
    expect(new SpinnerRun().lay(tipped).shoot(0, GREEN).run.isOver).toBe(true);
    expect(new SpinnerRun().lay(tipped).shoot(0, BLUE).run.isOver).toBe(false);
  });

  test('danger and the heartbeat grow as an arm nears a wall', () => {
    const benches = [5, 6, 7].map((length) => new SpinnerRun().lay(arm(length)).tick(2400));
    const [far, nearer, nearest] = benches.map((game) => game.all('heartbeat').length);
    expect([far, nearer > 0, nearest > nearer]).toEqual([0, true, true]);
    expect(benches.map(({ state }) => danger(state.blobs[0]))).toEqual(
      [0, 1 / 3, 2 / 3].map((each) => expect.closeTo(each)),
    );
  });
});
