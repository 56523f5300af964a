// Rules as data, on tables other than Astro.
import { describe, expect, test } from 'vitest';
import { rulesInBrief } from '../../../src/games/pinball/rules-in-brief';
import { medalGoals } from '../../../src/games/pinball/rules/medals';
import { objectiveOf } from '../../../src/games/pinball/rules/three-ball/objective';
import { runOn, starterWith } from './own-tables';

const LANES = { a: -100, b: 0, c: 100 };
const ROLLOVERS = Object.entries(LANES).map(([id, x]) => ({
  kind: 'rollover',
  id,
  name: `lane ${id}`,
  points: [
    [x - 20, 600],
    [x + 20, 600],
  ],
}));
const play = (rules, mode = 'one-ball', parts = []) =>
  runOn(starterWith([...ROLLOVERS, ...parts], rules), { mode });

/** Rolls the ball through each lane, and leaves it on the plunger. */
function roll(game, ...ids) {
  for (const id of ids) game.place({ x: LANES[id], y: 603 }, 0, -0.5).play(0.02);
  return game.place({ x: 266, y: 132 });
}

const objective = ({ subject, state }) => objectiveOf(subject.table, state);

test('a table with no rules scores, saves a ball and counts a bonus', () => {
  const game = play(undefined, 'three-ball').hold('plunge').play(1).hold('plunge', false).play(0.5);
  roll(game, 'a', 'b').place({ x: 0, y: 40 }, 0, -1).play(2);
  expect(game.saw('ballSaved')).toHaveLength(1);
  Object.assign(game.state.balls[0], { x: 0.285, y: 0.02, vy: -1 });
  expect(game.play(5).saw('bonus')).toMatchObject([{ points: 5000 + 2 * 1000 }]);
  expect(game.state).toMatchObject({ ballsLeft: 2, score: 7000 + 2 * 1000 });
});

test('a group needs each member once, and a shot stands for any of its own', () => {
  const game = play({
    shots: [{ id: 'sides', of: ['a', 'c'] }],
    groups: [{ id: 'g', of: ['sides', 'b'], score: 44 }],
  });
  expect(roll(game, 'a', 'c', 'a').saw('groupDone')).toEqual([]);
  expect(roll(game, 'b', 'b').saw('groupDone')).toMatchObject([{ shot: 'g', points: 44 }]);
});

test('a sequence needs its order, and each step in time', () => {
  const rules = { sequences: [{ id: 's', of: ['a', 'b', 'c'], seconds: 2 }] };
  expect(roll(play(rules), 'c', 'b', 'a').saw('sequenceDone')).toEqual([]);
  expect(roll(roll(play(rules), 'a', 'b').play(2.1), 'c').saw('sequenceDone')).toEqual([]);
  expect(roll(roll(play(rules), 'a', 'c', 'b').play(1.9), 'c').saw('sequenceDone')).toHaveLength(1);
});

test('a counter may count another rule, and gives its award', () => {
  const counters = [{ id: 'n', of: ['g'], goal: 2, award: 'multiplier' }];
  const game = play({ groups: [{ id: 'g', of: ['a', 'b'] }], counters }, 'three-ball');
  expect(roll(game, 'a', 'b', 'a').state.threeBall.turn.multiplier).toBe(1);
  expect(objective(game)).toMatchObject({
    title: 'g',
    call: 'Shoot the lane b',
    steps: { made: 1, goal: 2 },
  });
  expect(roll(game, 'b').state.threeBall.turn.multiplier).toBe(2);
});

test('rules that all name each other finish once for one hit', () => {
  const ids = Array.from({ length: 50 }, (_, index) => `n${index}`);
  const game = play({ counters: ids.map((id) => ({ id, of: ['a', ...ids], goal: 1 })) });
  expect(roll(game, 'a').saw('counterDone')).toHaveLength(50);
});

test('a mission that names itself ends, and one that starts itself does not loop', () => {
  const list = [{ id: 'm', name: 'M', shots: ['m', 'b'], goal: 1 }];
  const game = play(
    { shots: [{ id: 'go', of: ['a', 'm'] }], missions: { startAt: 'go', list } },
    'three-ball',
  );
  expect(roll(game, 'a', 'b').run.report().facts.missions).toBe(1);
  expect(game.state.threeBall.turn.mission).toBeNull();
  expect(roll(game, 'a').saw('missionStart')).toHaveLength(2);
});

test('a finished mission counts for other rules, and they cannot start and finish it for ever', () => {
  const counters = ['start', 'finish'].map((id) => ({ id, of: ['a', 'm'], goal: 1 }));
  const list = [{ id: 'm', name: 'M', shots: ['finish'], goal: 1 }];
  const game = roll(
    play({ counters, missions: { startAt: 'start', list } }, 'three-ball'),
    'a',
    'a',
  );
  expect(
    ['missionDone', 'counterDone', 'missionStart'].map((type) => game.saw(type).length),
  ).toEqual([1, 6, 2]);
});

test('a ball that is walled in is given up', () => {
  const box = {
    kind: 'wall',
    closed: true,
    points: [
      [0, 780],
      [-50, 730],
      [0, 680],
      [50, 730],
    ],
  };
  const game = play(undefined, 'one-ball', [box]).place({ x: 0, y: 730 }).play(200);
  expect(game.run.report()).toMatchObject({ outcome: 'lost', facts: { rescues: 10 } });
});

test('no part of a wide bank rises under a ball', () => {
  const targets = [-100, 100].map((x) => ({
    kind: 'drop-target',
    id: `at${x}`,
    points: [
      [x - 10, 700],
      [x + 10, 704],
    ],
  }));
  const game = play({ groups: [{ id: 'g', of: ['at-100', 'at100'] }] }, 'one-ball', targets);
  for (const x of [-100, 100]) game.place({ x, y: 680 }, 0, 1).play(0.05);
  game.play(2, () => void game.place({ x: -100, y: 705 }));
  expect(game.state.dropTargetsDown).toEqual([true, true]);
  expect(roll(game).play(0.1).state.dropTargetsDown).toEqual([false, false]);
});

test('a ramp is solid for as long as it is low, and never low again', () => {
  const points = [
    [0, 450],
    [0, 500, 0],
    [0, 800, 0],
    [100, 850, 0],
  ];
  const game = play(undefined, 'one-ball', [{ kind: 'ramp', points }])
    .place({ x: 60, y: 660 }, -1, 0)
    .play(0.1);
  expect(game.at.x).toBeGreaterThan(32);
  expect(game.subject.table.ramps[0].path.at(-1).height).toBeCloseTo(0.03);
});

test('extra balls run out, so that a game ends', () => {
  const game = play(
    { counters: [{ id: 'n', of: ['a'], goal: 1, award: 'extra-ball' }] },
    'three-ball',
  );
  expect(roll(game, ...'aaaaaaaaaa').state.ballsLeft).toBe(8);
});

test('each saucer holds its own ball, and kicks it its own way', () => {
  const saucers = [
    { kind: 'saucer', x: -100, y: 500, angle: -90, speed: 2 },
    { kind: 'saucer', x: 100, y: 700 },
  ];
  const game = play(undefined, 'one-ball', saucers).place({ x: -100, y: 520 });
  game.play(3, () => game.saw('saucerEject').length > 0);
  expect(game.ball).toMatchObject({ vx: expect.closeTo(2), vy: expect.closeTo(0) });
  game.place({ x: 100, y: 730 }).play(4, () => game.saw('flipperHit').length > 0);
  expect(game.saw('saucerCatch').map(({ index }) => index)).toEqual([0, 1]);
  expect(game.saw('flipperHit')).toHaveLength(1);
});

test('a saucer that kicks the ball back into itself lets go in the end', () => {
  const game = play(undefined, 'one-ball', [
    { kind: 'saucer', x: 0, y: 500, angle: 0, speed: 0.7 },
  ]);
  expect(game.place({ x: 0, y: 520 }).play(60).run.isOver).toBe(true);
  expect(game.saw('saucerCatch')).toHaveLength(12);
});

test('a third flipper follows its button, and a bot uses it', () => {
  const upper = [{ kind: 'flipper', x: -150, y: 700 }];
  const game = runOn(starterWith(upper), { bot: 'casual', seed: 2 }).place({ x: -115, y: 790 });
  game.play(0.6, () => game.at.y > 850);
  expect(
    game
      .saw('flipperUp')
      .slice(0, 2)
      .map(({ index }) => index),
  ).toEqual([0, 2]);
  expect(game.at.y).toBeGreaterThan(850);
  expect(game.run.rules.bodies(game.state).map(({ id }) => id)).toEqual([
    'ball-1',
    'left',
    'right',
    'flipper-3',
  ]);
});

test('names are shown as they are written', () => {
  const name = '<b>$& {shot}</b>';
  const game = play({ groups: [{ id: 'g', name, of: ['x'] }] }, 'three-ball', [
    { kind: 'bumper', id: 'x', name, x: 0, y: 750 },
  ]);
  expect(objective(game)).toMatchObject({ title: name, call: `Shoot the ${name}` });
  expect(rulesInBrief(game.subject.table, 'one-ball')).toContainEqual({
    title: 'Sets',
    text: `Complete ${name} for a bonus.`,
  });
});

describe('medals', () => {
  const medals = {
    'one-ball': { silver: 300, gold: 400 },
    'three-ball': { silver: 50_000, gold: 90_000 },
  };
  const medalAt = (mode, score, outcome = null) => {
    const game = play({ goal: 200, medals }, mode);
    Object.assign(game.state, { score, outcome });
    return game.run.report().facts.medal;
  };

  test('in One ball, bronze is the goal', () => {
    expect([199, 200, 300, 400].map((score) => medalAt('one-ball', score))).toEqual([0, 1, 2, 3]);
    expect(medalAt('one-ball', 199, 'lost')).toBe(0);
    expect(medalGoals({ rules: { goal: 2000, medals: {} } }, 'one-ball')).toEqual([
      'Score 2,000',
      'Score 4,000',
      'Score 8,000',
    ]);
  });

  test('in Three balls, bronze is playing to the end', () => {
    expect([
      medalAt('three-ball', 10),
      medalAt('three-ball', 10, 'lost'),
      medalAt('three-ball', 90_000),
    ]).toEqual([0, 1, 3]);
  });
});
