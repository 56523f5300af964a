import { describe, expect, test } from 'vitest';
import { chomp } from '../../../src/games/chomp';
import { PATTERNS } from '../../../src/games/chomp/rules/rush/plan';
import { routesOf } from '../../../src/games/chomp/rules/rush/routes';
import { readBoard } from '../../../src/games/chomp/rules/rush/schema';
import { routeOn } from '../../../src/games/chomp/rules/rush/trails';
import { rushHud } from '../../../src/games/chomp/rush/hud';
import { crowdingAt } from '../../../src/games/chomp/view/rush/crowding';
import { apart, ChompRun } from './chomp-run';
import { PLAIN_BOARD, RushRun } from './rush-run';

const BOARDS = await Promise.all(chomp.stages.ids.map((id) => chomp.stages.load(id)));
const ROUTES = routesOf(readBoard(PLAIN_BOARD));
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

function clearTrail(game, zone = 0) {
  for (const { x, y } of routeOn(ROUTES, game.state, zone).pellets) game.stand(x, y).tick();
  return game;
}

describe('trails', () => {
  test('clearing one brings a fruit on the other, and eating that lays the next', () => {
    const game = clearTrail(new RushRun());
    expect(game.state.score).toBe(5 * 5);
    const [trail, other] = game.state.trails;
    expect([trail.left, other.left]).toEqual([0, 5]);
    const { x, y } = trail.fruit;
    expect(routeOn(ROUTES, game.state, 1).pellets).toContainEqual({ x, y });
    game.stand(x, y).until('fruit');
    expect(game.all('fruit')[0].points).toBe(200);
    expect(trail).toMatchObject({ fruit: null, left: 5 });
  });

  test('a fruit comes clear of the hero and of the edges', () => {
    const route = {
      kind: 'line',
      points: [
        [-11.9, 0],
        [-6, 0],
      ],
    };
    const fruitFrom = (x) => {
      const game = new RushRun({ zones: [[route, route]] });
      Object.assign(game.state.trails[0], { left: 0, pellets: [] });
      return game.stand(x, 1.5).tick().state.trails[0].fruit;
    };
    expect(apart(fruitFrom(6), { x: 6, y: 1.5 })).toBeGreaterThan(4);
    expect(fruitFrom(-7).x).toBeGreaterThan(10.7);
    expect(fruitFrom(-7).x).toBeLessThan(12 - 0.75);
  });

  test('with no other trail left, the fruit lies on its own next one', () => {
    const game = new RushRun();
    Object.assign(game.state.trails[1], { fruit: { x: 0, y: -5 } });
    expect(clearTrail(game).state.trails[0].fruit).toEqual(
      routeOn(ROUTES, game.state, 0).pellets[0],
    );
  });

  test.each([
    [1, 'near', 0],
    [1, 'far', 1],
    [2, 'far', 0],
  ])('with %i of five pellets missed and the hero %s, %i is cleared', (left, where, cleared) => {
    const game = new RushRun();
    const { x, y } = routeOn(ROUTES, game.state, 0).pellets[0];
    Object.assign(game.state.trails[0], { left, pellets: [1, left - 1, 0, 0, 0] });
    game.stand(x, y - (where === 'near' ? 2 : 3)).tick();
    expect(game.all('cleared')).toHaveLength(cleared);
    expect(game.state.score).toBe(0);
  });

  test.each(PATTERNS)('a hero who keeps to the line eats all of a trail of %s', (pattern) => {
    const route = {
      kind: 'line',
      pattern,
      points: [
        [-10, 5],
        [-2, 5],
      ],
    };
    const game = new RushRun({ zones: [[route, route]] }).stand(-11.5, 5).hold('right');
    expect(game.until('cleared').state.trails[0].left).toBe(0);
    expect(game.all('pellet').length).toBeGreaterThan(15);
  });

  test('a star has a pellet on each tip', () => {
    const star = { kind: 'star', x: -6, y: 0, radius: 4, innerRadius: 2, tips: 5 };
    const { pellets } = routesOf(readBoard({ ...PLAIN_BOARD, zones: [[star, star]] }))[0][0];
    expect(pellets.filter((pellet) => apart(pellet, star) > 3.99)).toHaveLength(5);
  });

  test('one that runs past an edge comes in at the other, at even steps', () => {
    const points = [
      [-10, 7],
      [-14, 9],
    ];
    const board = readBoard({ ...PLAIN_BOARD, zones: [Array(2).fill({ kind: 'curve', points })] });
    const { pellets } = routesOf(board)[0][0];
    expect(pellets.at(-1).x).toBeGreaterThan(10);
    expect(pellets.at(-1).y).toBeLessThan(-7);
    for (const [index, pellet] of pellets.slice(1).entries())
      expect(apart(pellet, pellets[index])).toBeCloseTo(0.44);
  });

  test('the seed alone deals them, however the game is played', async () => {
    const rules = await chomp.loadRules('seesaw');
    const orders = (seed, seconds) => {
      const game = new RushRun(BOARDS[1].source, { seed, bot: 'casual' }).play(seconds);
      return game.state.trails.map(({ order }) => order);
    };
    expect(rules.knobs.gravity.default).toBeGreaterThan(0);
    expect(orders(4, 20)).toEqual(orders(4, 0));
    expect(orders(5, 0)).not.toEqual(orders(4, 0));
  });
});

describe('the chain', () => {
  test('eighty links raise a pellet’s worth and the hero’s speed', () => {
    const game = new RushRun().set({ chain: { links: 79, left: 100, best: 1 } });
    clearTrail(game);
    expect(game.all('pellet').map(({ points }) => points)).toEqual([5, 10, 10, 10, 10]);
    expect(speedOf(game.hold('down').tick().hero)).toBeCloseTo(7 * 1.045);
  });

  test('it breaks after two seconds without food, but not under power', () => {
    const chained = () =>
      clearTrail(new RushRun().set({ chain: { links: 160, left: 9, best: 3 } }));
    const game = chained().stand(0, 0);
    expect(game.play(1.9).facts.chain).toBe(3);
    expect(game.play(0.2).facts).toMatchObject({ chain: 1, bestChain: 3 });
    expect(chained().stand(0, 0).eatOrb().play(3.5).facts.chain).toBe(3);
  });
});

describe('the train', () => {
  test('a sleeper wakes only as the hero passes close, and cannot hurt it meanwhile', () => {
    const game = new RushRun().sleeper(4, 0).sleeper(4, -2.4).hold('right').play(2);
    expect(game.facts).toMatchObject({ train: 1, catches: 0 });
    expect(game.bodies('sleeper')).toHaveLength(1);
  });

  test('it follows the hero’s own path, round a corner and across an edge, evenly spaced', () => {
    const game = new RushRun().withTrain(8).set({ orb: { x: -6, y: 4 } });
    const corner = { ...game.hero };
    game.hold('down').play(1.2);
    const ghosts = game.state.ghosts.slice(1).toSorted((a, b) => a.place - b.place);
    expect(game.hero.y).toBeGreaterThan(0);
    expect(apart(ghosts[0], game.hero)).toBeCloseTo(3.8, 1);
    for (const { x, y } of ghosts)
      expect(Math.min(Math.abs(x - corner.x), Math.abs(y - corner.y))).toBeLessThan(0.15);
    expect(apart(ghosts[6], ghosts[7])).toBeCloseTo(1.75, 1);
  });

  test.each([
    ['turning back', ['left'], 1],
    ['stopping', [], 1],
    ['a turn of 135°', ['left', 'down'], 0],
  ])('%s is caught %j', (_, keys, catches) => {
    const game = new RushRun().withTrain(3);
    expect(game.hold(...keys).play(2).facts.catches).toBe(catches);
  });

  test('a ghost whose place has come round to the hero does not turn solid on it', () => {
    const game = new RushRun().withTrain(10);
    for (let count = 0; count < 6; count++) game.sleeper(game.hero.x, 1.5);
    expect(game.play(3).facts).toMatchObject({ train: 16, catches: 0 });
    expect(game.state.ghosts.find(({ place }) => place === 12).phase).toBe('joining');
  });

  test('it is drawn bright in a line, and subdued in a coil, which would flicker', () => {
    const middleOf = (placeAt) => {
      const ghosts = Array.from({ length: 13 }, (_, place) => ({
        ...placeAt(place),
        place,
        phase: 'following',
      }));
      return crowdingAt(ghosts[6], { ghosts, train: ghosts.length });
    };
    expect(middleOf((place) => ({ x: 1.75 * place - 11, y: 0 }))).toBe(0);
    expect(
      middleOf((place) => ({ x: 2.5 * Math.cos(0.7 * place), y: 2.5 * Math.sin(0.7 * place) })),
    ).toBe(1);
  });

  test('crossing it costs eight seconds, the chain and the train', () => {
    const game = new RushRun().withTrain(10).set({ chain: { links: 199, left: 9999, best: 3 } });
    game.hold('down').play(0.4).hold('left').play(0.6).hold('up').until('caught');
    expect(game.facts).toMatchObject({ chain: 1, train: 0, catches: 1 });
    expect(game.facts.clock).toBeCloseTo(180 - 8 - game.run.seconds);
    expect(game.bodies('ghost')).toEqual([]);
  });
});

describe('the feast', () => {
  test('the orb comes with the fifth ghost, far from the hero, and waits', () => {
    expect(new RushRun().withTrain(4).state.orb).toBeNull();
    const game = new RushRun().withTrain(5);
    expect(game.all('orb')).toMatchObject([{ x: 11, y: -7 }]);
    expect(game.play(30).state.orb).toEqual({ x: 11, y: -7 });
  });

  test('each ghost is worth a hundred more than the last', () => {
    const game = new RushRun().withTrain(6).eatOrb().hold('left').until('powerOver');
    expect(game.all('eaten').map(({ points }) => points)).toEqual([100, 200, 300, 400, 500, 600]);
    expect(game.all('powerOver')[0].points).toBe(2100);
    expect(game.facts).toMatchObject({ train: 0, bestFeast: 6, catches: 0 });
  });

  test('those that are left form the train again, and none turns solid on the hero', () => {
    const game = new RushRun({}, { tune: { powerTime: 1 } }).withTrain(10).eatOrb();
    game.hold('left').play(0.6).hold().until('powerOver');
    const { train } = game.facts;
    expect(train).toBeGreaterThan(3);
    expect(game.play(0.3).facts.catches).toBe(0);
    game.hold('down').play(1.5);
    const places = game.state.ghosts.filter(({ phase }) => phase === 'following');
    expect(places.map(({ place }) => place).toSorted((a, b) => a - b)).toEqual([
      ...Array(train).keys(),
    ]);
  });
});

test('the first lesson counts the ghosts that are still to be woken', () => {
  const { state } = new RushRun().withTrain(2).play(8);
  expect(rushHud(readBoard(PLAIN_BOARD))(state).objective.steps).toMatchObject({
    left: 3,
    total: 5,
  });
});

describe('the dash', () => {
  test('it passes through a hunter, and then must cool down', () => {
    const game = new RushRun().hunter(2, 0).hold('right', 'dash').play(0.3);
    expect(game.hero.x).toBeGreaterThan(4);
    expect(game.facts.catches).toBe(0);
    game.hold('right').tick().hold('right', 'dash').tick();
    expect([game.all('dash').length, game.all('dashRefused').length]).toEqual([1, 1]);
    expect(game.until('dashReady').run.seconds).toBeCloseTo(4, 1);
    expect(new RushRun().hunter(2, 0).hold('right').play(0.3).facts.catches).toBe(1);
  });
});

describe('the boards’ physics', () => {
  const bumpers = [{ x: 4, y: 0 }];

  test.each([0.5, 1, 2])('a bumper flings the hero and a hunter by an elasticity of %d', (e) => {
    const game = new RushRun({ bumpers }, { tune: { elasticity: e, hunterSpeed: 0 } });
    expect(game.hold('right').until('bump').hero.vx).toBeCloseTo(-e * 14);
    game.stand(-6, -6).hold().hunter(5.71, 0, -6).until('bump');
    expect(game.state.ghosts[0].vx / e).toBeCloseTo(13, 0);
  });

  test('at no elasticity a bumper only blocks', () => {
    const game = new RushRun({ bumpers }, { tune: { elasticity: 0 } }).hold('right').play(2);
    expect(game.hero.x).toBeCloseTo(4 - 1.85);
    expect(game.all('bump')).toEqual([]);
  });

  test('a hero who is flung back into its train bowls it over', () => {
    const game = new RushRun({ bumpers: [{ x: -4, y: 0 }], elasticity: 1.5 })
      .withTrain(4)
      .until('bump')
      .play(0.4);
    expect(game.all('bowled').length).toBeGreaterThan(0);
    expect(game.facts).toMatchObject({ catches: 0, train: 4 });
  });

  test('a tilting board carries the hero right, and then back', () => {
    const game = new RushRun({ tilt: 8, gravity: 6 });
    expect(game.play(2.3).hero.vx).toBeCloseTo(1.93, 1);
    expect(game.play(4).hero.vx).toBeCloseTo(-1.93, 1);
    expect(game.hero.y).toBe(0);
  });

  test('a well pulls by the inverse square, across an edge too', () => {
    const pullAt = (x) => {
      const game = new RushRun({ wells: [{ x: 11, y: 0 }], gravity: 12 });
      return game.stand(x, 0).tick().hero.vx * 240;
    };
    expect([9, 7, -11, 10].map(pullAt)).toEqual([12, 3, -12, 6].map((g) => expect.closeTo(g)));
  });

  test('the hero stops at once on the floor, and slides on ice', () => {
    const slide = (ice) => {
      const game = new RushRun({ ice }).hold('right').play(0.5);
      return game.hold().play(3).hero.x - 3.5;
    };
    expect(slide([])).toBeCloseTo(0);
    expect(slide([{ x: 5, y: 0, radius: 3 }])).toBeCloseTo(7 / 4, 1);
  });

  test('a hunter climbs out of a well', () => {
    const game = new RushRun({ wells: [{ x: 6, y: 0 }], gravity: 14, hunterSpeed: 3 }).hunter(6, 0);
    game.play(6, () => game.stand(-4, 0));
    expect(game.facts.catches).toBe(1);
  });

  test('a sliding gate bats a hero who stands still', () => {
    const moves = { kind: 'slide', by: [5, 0], seconds: 4 };
    const game = new RushRun({ gates: [{ x: -2, y: 0, length: 4, angle: 90, moves }] });
    expect(game.until('gate').hero.vx).toBeGreaterThan(10);
  });

  test('no gate is passed through, at the greatest speeds', () => {
    const gates = [{ x: 3, y: 0, length: 8, angle: 90 }];
    const game = new RushRun({ gates }, { tune: { heroSpeed: 16, elasticity: 0 } });
    game.set({ chain: { links: 999, left: 999, best: 10 } }).eatOrb();
    expect(game.hold('right', 'dash').play(1).hero.x).toBeLessThan(2);
  });
});

test.each([
  [99, 'lost', 0],
  [100, 'won', 1],
  [1000, 'won', 2],
  [5000, 'won', 3],
])('a score of %d when three minutes are up is %s, with medal %d', (score, outcome, medal) => {
  const game = new RushRun().set({ score });
  expect(game.play(179).facts.medal).toBe(0);
  expect(game.play(2).run.report()).toMatchObject({ seconds: 180, outcome, facts: { medal } });
});

test('there are six boards, each in its own colours, with room to start and to reach every orb', () => {
  expect(new Set(BOARDS.map(({ file }) => file.theme)).size).toBe(6);
  for (const { id, file, source } of BOARDS) {
    const game = new RushRun(source).play(0.2);
    expect([...game.all('bump'), ...game.all('gate')], id).toEqual([]);
    for (const [x, y] of file.orbs)
      for (const bumper of file.bumpers.filter(({ moves }) => !moves))
        expect(apart({ x, y }, bumper), id).toBeGreaterThan(bumper.radius + 1.4);
  }
});

test.each([
  [{ medals: [3, 2, 1] }, '"medals" must be three rising scores'],
  [{ theme: 'tartan' }, '"theme" must be one of "neon"'],
  [
    {
      zones: [[PLAIN_BOARD.zones[0][0], { kind: 'arc', x: -6, y: 0, radius: 2, from: 0, turn: 0 }]],
    },
    '"zones[0][1]" has no pellets',
  ],
  [{ zones: [[{ kind: 'blob' }, {}]] }, '"zones[0][0].kind" must be one of'],
  [{ wells: [{ x: 40, y: 0 }] }, '"wells[0].x" must be a number from -12 to 12'],
  [{ lava: 1 }, 'There is no field "lava".'],
])('a board with %j is refused', (fields, message) => {
  expect(() => readBoard({ ...PLAIN_BOARD, ...fields })).toThrow(message);
});

test('in a duel, elasticity parts two ghosts that meet', () => {
  const widest = (elasticity) => {
    const game = ChompRun.bare({ mode: 'level-2', tune: { elasticity, ghostTurnRate: 30 } });
    game.stand(0, 7).ghost(0, -1, 0, { x: 1, y: 0 }).ghost(1, 1, 0, { x: -1, y: 0 });
    return apart(...game.play(0.25).state.ghosts);
  };
  expect(widest(0)).toBeCloseTo(1.4, 1);
  expect(widest(1)).toBeGreaterThan(2.3);
});
