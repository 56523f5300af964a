import { describe, expect, test } from 'vitest';
import { forecast } from '../../../src/games/spinner/rules/forecast';
import { puzzleMode } from '../../../src/games/spinner/rules/puzzle/mode';
import { readPuzzle } from '../../../src/games/spinner/rules/puzzle/read';
import { clone } from '../../../src/sim/data';
import { ANY_PUZZLE, DEGREE, SpinnerRun } from './spinner-run';

const [RED, YELLOW, BLUE] = [0, 1, 2];
/** Shots are too light to turn anything, so that a scene stays as it is drawn. */
const play = (rows, fields = {}) =>
  new SpinnerRun({
    tune: { shotMass: 0.5, spinDamping: 5, ...fields.tuning },
    puzzle: { blobs: [{ rows }], ...fields },
  });
const counts = (game, ...kinds) => kinds.map((kind) => game.bodies(kind).length);
const sizes = (game, type) => game.all(type).map(({ bubbles }) => bubbles.length);
const finish = (game) => game.tick(240 * 8).run.report();
/** Red on yellow: two shots straight down clear it. */
const TOWER = [' r r', '  y', ' y y', '  @'];

describe('bubbles', () => {
  test('a stone pops with nothing, falls with what holds it, and need not be cleared from a hub', () => {
    const game = play(['# r r #', '   @ #']).shoot(0);
    expect([sizes(game, 'pop'), sizes(game, 'cut')]).toEqual([[3], [1]]);
    expect(counts(game, 'stone')).toEqual([2]);
    expect(finish(game).outcome).toBe('won');
  });

  test('a wild bubble joins the shot to its colour, and to no other', () => {
    const game = play(['  ?', ' r b', 'y @ b']).shoot(0);
    expect(sizes(game, 'pop')).toEqual([3]);
    expect(
      game
        .bodies('bubble')
        .map(({ colour }) => colour)
        .toSorted(),
    ).toEqual([YELLOW, BLUE, BLUE]);
  });

  test('ice matches nothing until a shot beside it has thawed it', () => {
    const game = play(['R R', ' @', 'R R'], { queue: 'r' }).shoot(0);
    expect([sizes(game, 'pop'), sizes(game, 'thaw'), counts(game, 'ice')]).toEqual([[], [2], [2]]);
    expect(sizes(game.shoot(0), 'pop')).toEqual([4]);
  });

  test('a pop thaws the ice beside it', () => {
    const game = play([' r r', '  r', ' B B', '  @']).shoot(0);
    expect(counts(game, 'ice', 'bubble')).toEqual([0, 2]);
  });

  test('a bomb takes all within two cells but stones and pearls, and sets off the next', () => {
    const rows = ['   *', '  # y', ' o * G', '  y b', '   ?', '  w w', '   @'];
    const game = play(rows).shoot(0);
    expect(sizes(game, 'blast')).toEqual([4, 4]);
    expect(game.all('cut')[0].bubbles.map(({ type }) => type)).toEqual(['stone', 'pearl']);
    expect(counts(game, 'bubble')).toEqual([2]);
  });
});

describe('goals', () => {
  test('a creature is freed by a pop beside it or by a fall, and not by a touch', () => {
    const rows = ['& b r r', '   & @ y', '        &'];
    expect(
      counts(play(rows, { goal: 'free', queue: 'yrb' }).shoot(-7 * DEGREE), 'creature'),
    ).toEqual([3]);
    const game = play(rows, { goal: 'free' }).shoot(0);
    expect([sizes(game, 'free'), game.run.report().facts.left]).toEqual([[2], 1]);
    expect(finish(game).outcome).toBe(null);
  });

  test('a pearl that is cut loose sinks to the shell, and wins with the rest still there', () => {
    const game = play(['r r o', ' @', 'b'], { goal: 'pearl' });
    expect(counts(game.shoot(0), 'pearl')).toEqual([0]);
    expect(finish(game).outcome).toBe('won');
    expect(game.bodies('falling')).toMatchObject([{ x: expect.closeTo(0, 1), y: -7.75 }]);
    expect([game.all('pearl').length, ...counts(game, 'bubble')]).toEqual([1, 1]);
  });
});

describe('the tank', () => {
  const FAR = [{ at: [4, -4], rows: ['r @'] }];
  const speedAfter = (type, fields, tune) => {
    const game = new SpinnerRun({ tune, puzzle: { blobs: FAR, ...fields } });
    game.fire(0).until(type);
    return game.bodies('shot')[0].vy;
  };

  test.each([0.5, 1.2])('a peg gives back the share %d, and a spring adds 9', (elasticity) => {
    expect(speedAfter('peg', { pegs: [{ at: [0, 3], radius: 1 }] }, { elasticity })).toBeCloseTo(
      26 * elasticity,
    );
    const springs = [{ from: [-2, 3], to: [2, 3] }];
    expect(speedAfter('spring', { springs }, { elasticity })).toBeCloseTo(26 * elasticity + 9);
  });

  test('a current pushes a shot only while it is within it', () => {
    const currents = [{ from: [8, 6], to: [-8, 3], push: [-52, 0] }];
    const game = new SpinnerRun({ puzzle: { blobs: FAR, currents } }).fire(0).tick(100);
    expect(game.bodies('shot')[0].vx).toBeCloseTo((-52 * 3) / 26, 0);
  });

  test('a shot that would stay too far out to turn bursts, and the aim line promises it no cell', () => {
    const puzzle = { queue: 'ry', blobs: [{ at: [0, 4], rows: [' y', 'y y', ' @'] }] };
    const game = new SpinnerRun({ puzzle });
    const mode = puzzleMode(readPuzzle({ ...ANY_PUZZLE, ...puzzle }));
    game.state.gun.loaded = RED;
    expect(
      forecast({ state: game.state, tuning: game.run.tuning, mode }, { aim: 0, banks: 2 }).landing,
    ).toBe(null);
    expect([game.shoot(0).all('fizzle').length, ...counts(game, 'bubble')]).toEqual([1, 3]);
  });

  test('the aim line is exact through a current, a spring and a peg, onto swinging geared blobs', () => {
    const rows = ['  r', ' y @', 'b # b'];
    const puzzle = {
      blobs: [
        { at: [-3.5, -2], rows },
        { at: [3.5, -2], gearing: -1.5, rows },
      ],
      angle: 70,
      motor: 25,
      tuning: { gravity: 20 },
      pegs: [{ at: [2, 5], radius: 1 }],
      springs: [{ from: [-8, 2], to: [-5, 6] }],
      currents: [{ from: [-8, 2], to: [8, 8], push: [40, 10] }],
    };
    const mode = puzzleMode(readPuzzle({ ...ANY_PUZZLE, ...puzzle }));
    const met = new Set();
    for (let degrees = -80; degrees <= 80; degrees += 4) {
      const game = new SpinnerRun({ puzzle }).tick(100);
      const aim = (game.state.gun.aim = degrees * DEGREE);
      const { landing } = forecast(
        { state: game.state, tuning: game.run.tuning, mode },
        { aim, banks: 9 },
      );
      for (game.press('fire'); game.state.flyers.length > 0;) game.tick();
      expect(game.all('fizzle').length > 0 ? null : game.all('stick')[0].bubbles[0]).toEqual(
        landing,
      );
      for (const { type } of game.events) met.add(type);
    }
    expect([...met]).toEqual(expect.arrayContaining(['peg', 'spring', 'bank', 'stick']));
  });
});

describe('a run', () => {
  test('deals its queue round and round, and says when a colour that has left is replaced', () => {
    const game = play([' r r', '  y', ' y b', '  @'], { queue: 'rrbry' });
    expect(game.state.gun).toMatchObject({ loaded: RED, next: RED });
    game.shoot(0);
    expect(game.state.gun).toMatchObject({ loaded: YELLOW, next: BLUE });
    expect(game.all('recolour')).toMatchObject([{ index: 0, colour: YELLOW }]);
  });

  test('has one shot in the water at a time, and answers a press that is too soon', () => {
    const game = play(TOWER)
      .fire(70 * DEGREE)
      .tick(60)
      .press('fire');
    expect([game.run.report().facts.shots, game.all('refuse').length]).toEqual([1, 1]);
  });

  test.each([
    [2, 3, 3],
    [1, 2, 2],
  ])('two shots against a par of %d and a silver of %d earn medal %d', (par, silver, medal) => {
    const game = play(TOWER, { par, silver }).shoot(0).shoot(0);
    expect(game.run.report().facts.medal).toBe(0);
    expect(finish(game)).toMatchObject({
      outcome: 'won',
      score: 70 + 7 * 500,
      facts: { medal, shots: 2 },
    });
  });

  test('a bank that pops pays for each bounce, and a drop of eight for each bubble', () => {
    const game = play(['r r y b y b', ' @     y b', '      y b']).shoot(0);
    expect(game.all('bigDrop')).toMatchObject([{ points: 8 * 20 }]);
    expect(game.all('bankShot')).toEqual([]);
    expect(play(['r r y b y b', ' @     y b', '      y']).shoot(0).all('bigDrop')).toEqual([]);
    const banked = play([' r r', 'r @ r', ' r r']).shoot(Math.atan2(16, 8.5));
    expect(banked.all('bankShot')).toMatchObject([{ points: 100 }]);
  });

  test('only a last shot is slowed, and it lands where it would have', () => {
    const game = play(TOWER);
    const lost = () => game.run.ticks - game.state.tick;
    game.shoot(0);
    expect([lost(), game.all('lastShot')]).toEqual([0, []]);
    finish(game.shoot(0));
    expect(lost() / 240).toBeCloseTo(3 * 0.46, 1);
    expect([game.state.puzzle.heldTicks, game.all('solved')[0].heldTicks > 0]).toEqual([
      lost(),
      true,
    ]);
    const { x, y } = game.all('lastShot')[0];
    expect(game.all('stick')[1].bubbles).toMatchObject([{ x, y }]);
  });

  test('out of shots, it waits four seconds for an undo, and is then lost', () => {
    const spend = () => {
      const game = play(TOWER, { shots: 3 });
      for (const colour of [3, 4, 5]) game.shoot(0, colour);
      return game.press('fire').tick(240 * 4);
    };
    expect(spend().run.report()).toMatchObject({ outcome: null, facts: { shotsLeft: 0 } });
    expect(finish(spend())).toMatchObject({ outcome: 'lost', facts: { medal: 0 } });
    expect(finish(spend().press('undo'))).toMatchObject({ outcome: null, facts: { shotsLeft: 1 } });
  });
});

describe('undo', () => {
  const tankOf = ({ state: { blobs, gun, puzzle } }) =>
    clone([blobs, gun.loaded, gun.next, puzzle.dealt, puzzle.shots]);

  test('takes back shot after shot in one tick each, and one that is still flying', () => {
    const game = new SpinnerRun({
      puzzle: { blobs: [{ rows: ['* r r', ' B y', '  @ &', ' g g'] }] },
    });
    const before = [0, -4, 60].map((degrees, shot) => {
      const tank = tankOf(game.tick(240 * 4));
      game.fire(degrees * DEGREE).tick(shot < 2 ? 0 : 20);
      return tank;
    });
    expect(game.state.flyers).toHaveLength(1);
    for (const tank of before.toReversed()) expect(tankOf(game.press('undo'))).toEqual(tank);
    expect(game.press('undo').run.report().facts.undos).toBe(3);
    expect(game.state.flyers).toEqual([]);
  });

  test('leaves bronze at most, and no points to be earned twice', () => {
    const game = play(TOWER, { par: 2, silver: 3 });
    for (let again = 0; again < 3; again++)
      expect(game.shoot(0).press('undo').run.report().score).toBe(30);
    expect(finish(game.shoot(0).shoot(0))).toMatchObject({
      score: 70 + 7 * 500,
      facts: { medal: 1 },
    });
  });

  test('costs nothing with no shot to take back, or once the puzzle is solved', () => {
    const game = play(TOWER, { par: 2, silver: 3 }).press('undo').shoot(0).shoot(0).press('undo');
    expect(finish(game).facts.medal).toBe(3);
  });
});

test.each([
  [{ par: '3' }, '"par" must be a whole number'],
  [{ pegz: [] }, 'There is no field "pegz".'],
  [{ par: 2 }, '"par" must be less than "silver"'],
  [{ queue: 'r?' }, 'The queue has "?"'],
  [{ queue: 'r' }, 'The queue lacks "y"'],
  [{ goal: 'pearl' }, 'No bubble is drawn for the goal "pearl".'],
  [{ blobs: [{ rows: ['r r'] }] }, 'exactly one hub'],
  [{ blobs: [{ rows: ['r', '@'] }] }, '"r" in row 1, at character 1, is between two cells.'],
  [{ blobs: [{ rows: ['@ x'] }] }, '"x" in row 1, at character 3, is not a bubble.'],
  [{ blobs: [{ rows: ['r @   r'] }] }, 'nothing joins 1 of the bubbles'],
  [{ pegs: [{ at: [3, 0], radius: 1 }] }, 'has room to turn only within 1.5'],
])('a file with %j is refused', (fields, message) => {
  expect(() => readPuzzle({ ...ANY_PUZZLE, blobs: [{ rows: TOWER }], ...fields })).toThrow(message);
});
