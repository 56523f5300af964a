import { describe, expect, test } from 'vitest';
import { tryRespawns } from '../../../tools/soak/respawns';
import { NEVER } from '../scripted-run';
import { apart, ChompRun } from './chomp-run';

describe('the hero', () => {
  test.each([['right'], ['up', 'left'], ['down'], ['down', 'right']])(
    'moves at one speed with %s held, and stops without',
    (...keys) => {
      const game = ChompRun.bare()
        .stand(0, 0)
        .hold(...keys)
        .play(0.5);
      expect(apart(game.state.hero, { x: 0, y: 0 })).toBeCloseTo(3.5);
      const { x, y } = game.state.hero;
      expect(game.hold().play(1).state.hero).toMatchObject({ x, y });
    },
  );

  test('leaves by a corner and comes in at the opposite one', () => {
    const { state } = ChompRun.bare()
      .stand(11, 7)
      .hold('up', 'right')
      .play((2 * Math.SQRT2) / 7);
    expect(apart(state.hero, { x: -11, y: -7 })).toBeLessThan(0.02);
    expect(state.hero.x).toBeLessThan(0);
    expect(state.hero.y).toBeLessThan(0);
  });

  test('eats an orb across an edge', () => {
    const game = ChompRun.bare().stand(-11.5, 0);
    expect(game.set({ orb: { x: 11, y: 0, left: NEVER } }).tick().score).toEqual([0, 0]);
    expect(game.set({ orb: { x: 11.2, y: 0, left: NEVER } }).tick().score).toEqual([1, 0]);
  });
});

describe('the orb and its power', () => {
  test('moves every 10 s, and never to beside the hero', () => {
    const game = new ChompRun({ mode: 'versus' }).play(605);
    const orbs = game.all('orb');
    expect(orbs.map(({ seconds }) => seconds)).toEqual(
      Array.from({ length: 60 }, (_, index) => 10 * (index + 1)),
    );
    expect(Math.min(...orbs.map((orb) => apart(orb, game.state.hero)))).toBeGreaterThanOrEqual(6);
  });

  test('lasts 8 s with warnings, speeds the hero up, and is followed by 8 s without an orb', () => {
    const game = ChompRun.bare({ mode: 'versus' }).stand(0, 5).eatOrb().hold('left').tick();
    expect(game.bodies('player')[0].vx).toBe(-8.5);
    expect(game.run.report().facts.power).toBeCloseTo(8, 1);
    game.hold().until('orb');
    const times = (type) => game.all(type).map(({ seconds }) => Math.round(seconds * 10) / 10);
    expect([times('fading'), times('powerOver'), times('orb')]).toEqual([
      [6.4, 6.8, 7.2, 7.6],
      [8],
      [16],
    ]);
  });

  test('sends ghosts away, and ends when the last is eaten', () => {
    const game = ChompRun.bare({ mode: 'level-2' })
      .stand(0, 0)
      .ghost(0, 3, 0)
      .ghost(1, 0, 3)
      .eatOrb()
      .play(0.3);
    for (const ghost of game.state.ghosts)
      expect(apart(ghost, game.state.hero)).toBeGreaterThan(4.5);
    game.ghost(0, 0, 0).play(0.1);
    expect([game.score, game.bodies('ghost').length, game.state.power > 0]).toEqual([
      [2, 0],
      1,
      true,
    ]);
    game.ghost(1, 0, 0).play(0.1);
    expect([game.score, game.bodies('ghost').length, game.state.power]).toEqual([[3, 0], 2, 0]);
  });

  test('a ghost in the jaws as power ends gives the hero half a second', () => {
    const game = ChompRun.bare().stand(0, 0).eatOrb().set({ power: 1 }).ghost(0, 1, 0);
    expect(game.play(0.45).score).toEqual([1, 0]);
    expect(game.play(0.3).score).toEqual([1, 1]);
  });
});

describe('contact', () => {
  const FASTEST = { heroSpeed: 16, poweredSpeed: 20, ghostSpeed: 16 };

  test.each([
    ['in the open', [0, 0], [1, 0], 'right'],
    ['across a side', [10, 0], [1, 0], 'right'],
    ['across an end', [3, 6], [0, 1], 'up'],
  ])('a head-on meeting at top speed %s is exactly one contact', (_, [x, y], [across, up], key) => {
    for (const power of [0, NEVER]) {
      for (let gap = 4; gap < 4.3; gap += 0.01) {
        const game = ChompRun.bare({ mode: 'level-5', tune: FASTEST })
          .stand(x, y)
          .set({ power })
          .hold(key);
        game.ghost(0, x + across * gap, y + up * gap, { x: -across, y: -up }, 'bursting');
        for (const index of [1, 2, 3])
          game.ghost(index, -6, index * 2 - 10, undefined, 'appearing');
        expect(game.play(0.2).score).toEqual(power ? [1, 0] : [0, 1]);
      }
    }
  });

  test('two ghosts at once are one catch', () => {
    const game = ChompRun.bare({ mode: 'level-2' }).stand(0, 0).ghost(0, 1, 0).ghost(1, -1, 0);
    expect(game.play(1).score).toEqual([0, 1]);
  });

  test.each([
    ['two ghosts', (game) => game.set({ power: NEVER })],
    ['the orb and two ghosts', (game) => game.set({ orb: { x: 0, y: 1.35, left: NEVER } })],
  ])('%s in one tick at 10 end the match at 11', (_, setUp) => {
    const game = ChompRun.bare({ mode: 'level-2' }).stand(0, 0).ghost(0, 1, 0).ghost(1, -1, 0);
    setUp(game).set({ score: 10, ghostScore: 10 }).tick();
    expect([game.score, game.state.outcome, game.all('won').length]).toEqual([[11, 10], 'won', 1]);
  });

  test('a goal that is tuned to below the score goes to the side that leads', () => {
    const game = ChompRun.bare().set({ score: 4, ghostScore: 4 });
    game.run.tuning.pointsToWin = 3;
    expect(game.tick().state.outcome).toBeNull();
    expect(game.set({ ghostScore: 5 }).tick().state.outcome).toBe('lost');
  });

  test('protection holds against the fastest ghost', () => {
    const game = new ChompRun({ tune: FASTEST }).ghost(0, -5, 0).until('caught');
    expect(game.run.seconds).toBeGreaterThanOrEqual(2);
  });

  test('no respawn gives a free point, to a hero who stands, runs on or runs for the orb', () => {
    const { freePoints, nearestGhost } = tryRespawns(400);
    expect(freePoints).toBe(0);
    expect(nearestGhost).toBeGreaterThan(7.4);
  });

  test('a catch takes the orb away for 3 s', () => {
    const game = ChompRun.bare({ mode: 'versus' })
      .set({ orb: { x: -4, y: 0, left: NEVER } })
      .stand(5, 5)
      .ghost(0, 5, 5)
      .tick();
    expect([game.score, game.state.orb]).toEqual([[0, 1], null]);
    expect(game.until('orb').run.seconds).toBeCloseTo(3, 1);
  });
});

test('gravity carries everything down the board, up to a top speed that the hero can climb', () => {
  const game = new ChompRun({ mode: 'versus', tune: { gravity: 20 } });
  const falls = () => ['orb', 'player', 'ghost'].map((kind) => game.bodies(kind)[0].vy);
  game.set({ orb: { x: 0, y: 0, left: NEVER } }).play(1);
  expect(falls()).toEqual([-6, -4.5, -3]);
  const { y } = game.state.hero;
  expect(apart(game.play(1).state.hero, { x: game.state.hero.x, y: y - 4.5 })).toBeCloseTo(0);
  game.hold('up').tick();
  expect(falls()).toEqual([-6, 2.5, -3]);
  game.run.tuning.gravity = 0;
  game.hold().play(7);
  expect(falls().map(Math.abs)).toEqual([0, 0, 0]);
});

test.each([[[]], [['right']], [['up']], [['up', 'left']]])('holding %j for ever loses', (keys) => {
  for (const mode of ['level-1', 'level-4']) {
    expect(new ChompRun({ mode }).hold(...keys).play(900).state.outcome).toBe('lost');
  }
});
