import { describe, expect, test } from 'vitest';
import { dodgeball } from '../../../src/games/dodgeball';
import { emptyFlight, findLanding } from '../../../src/games/dodgeball/rules/tournament/flight';
import { HABIT_NAMES } from '../../../src/games/dodgeball/rules/tournament/habits';
import { BALL_KINDS } from '../../../src/games/dodgeball/rules/tournament/kinds';
import { readMatch } from '../../../src/games/dodgeball/rules/tournament/schema';
import { circling } from '../cheap-ways';
import { NEVER } from '../scripted-run';
import { MatchRun, PLAIN_MATCH } from './match-run';

const MATCHES = await Promise.all(dodgeball.stages.ids.map((id) => dodgeball.stages.load(id)));
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

describe('balls', () => {
  const dropped = (kind, tune = {}) =>
    new MatchRun(null, { tune }).incoming({ kind, x: 2, y: 3, z: 4.36, vx: 0, vz: 0 });

  test.each([2, 9.8, 30])('one falls 4 m in the time that a gravity of %d gives', (gravity) => {
    const { seconds } = dropped('plain', { gravity }).until('bounce').run;
    expect(Math.abs(seconds - Math.sqrt(8 / gravity))).toBeLessThan(1.01 / 240);
  });

  test.each([
    ['plain', 0.5, 0.5],
    ['plain', 1, 1],
    ['heavy', 0.5, 0.125],
    ['bouncy', 0.5, 0.84],
  ])('a %s one, at an elasticity of %d, keeps %d of its speed', (kind, elasticity, share) => {
    const { ball } = dropped(kind, { elasticity }).until('bounce');
    expect(ball.vz / Math.sqrt(8 * 9.8)).toBeCloseTo(share);
  });

  test.each(BALL_KINDS)(
    'a %s one lands exactly on its mark, off walls and round a curve',
    (kind) => {
      const flight = { kind, x: 5, y: 3, vx: -9, vy: 11, vz: 7, curl: Number(kind === 'curve') };
      const game = new MatchRun().incoming(flight);
      game.player.protection = NEVER;
      const mark = emptyFlight();
      const seconds = findLanding(game.ball, game.run.tuning, mark);
      game.until('bounce');
      expect(game.all('wall').length).toBeGreaterThan(0);
      expect(game.all('bounce')[0]).toMatchObject({ x: mark.x, y: mark.y });
      expect(game.run.seconds).toBeCloseTo(seconds, 6);
    },
  );

  test('one can be run under, and one on the floor can be jumped', () => {
    const livesAfter = (flight, action) =>
      new MatchRun().incoming(flight).tap(action).play(0.5).facts.lives;
    expect(livesAfter({}, 'sprint')).toBe(4);
    expect(livesAfter({ z: 3 }, 'sprint')).toBe(5);
    expect(livesAfter({ z: 0.36, vz: 0 }, 'sprint')).toBe(4);
    expect(livesAfter({ z: 0.36, vz: 0 }, 'jump')).toBe(5);
    expect(livesAfter({}, 'jump')).toBe(4);
  });

  test('one that has slowed is harmless, and is picked up', () => {
    const game = new MatchRun().incoming({ z: 0.36, vz: 0, vx: -7.5 }).until('pickUp');
    expect([game.facts.lives, game.ball.holder]).toEqual([5, 0]);
  });

  test('two that meet in the air rebound', () => {
    const game = new MatchRun().incoming({ x: 2 }).incoming({ x: -2, vx: 16, thrower: 0 });
    expect(game.until('clash').state.balls.map(({ vx }) => vx)).toEqual([
      expect.closeTo(9.6),
      expect.closeTo(-9.6),
    ]);
  });

  test('hoarding gains nothing, because a spare ball is served back', () => {
    const game = new MatchRun({});
    Object.assign(game.state.balls[1], { holder: null, x: -9, y: 4, z: 0.36 });
    expect(game.until('serve').run.seconds).toBeCloseTo(2.5, 1);
    expect(game.until('pickUp').state.balls[1].holder).toBe(1);
  });
});

describe('catching', () => {
  function pressAfter(seconds, flight = {}) {
    const game = new MatchRun();
    game.player.lives = 2;
    return game
      .incoming({ x: 3, vz: 2.4, ...flight })
      .play(seconds)
      .tap('catch')
      .play(0.6 - seconds);
  }

  test('a timed press takes the ball, wins a life back and dazes the thrower', () => {
    const game = pressAfter(0.4);
    expect(game.facts).toMatchObject({ lives: 3, catches: 1 });
    expect([game.ball.holder, game.rival.phase]).toEqual([0, 'dazed']);
  });

  test('one that is early or late is a hit, and so is any at a heavy ball', () => {
    expect([0.3, 0.52].map((seconds) => pressAfter(seconds).facts.lives)).toEqual([1, 1]);
    expect(pressAfter(0.4, { kind: 'heavy' }).facts.lives).toBe(1);
  });

  test('there are never more lives than at the start', () => {
    const game = new MatchRun().incoming().play(0.15).tap('catch').until('catch');
    expect(game.facts.lives).toBe(5);
  });

  test('mashing opens the hands once, and never again', () => {
    const game = new MatchRun();
    for (let presses = 0; presses < 30; presses++) game.tap('catch').play(0.2);
    expect(game.all('reach')).toHaveLength(1);
  });
});

describe('throwing', () => {
  test.each([
    [1 / 240, 9.5, 'throw'],
    [0.4, 13, 'throw'],
    [0.85, 25, 'blaze'],
    [1, 20, 'throw'],
  ])('a charge of %d s leaves at %d m/s', (seconds, speed, type) => {
    const game = new MatchRun().armed().throwAfter(seconds);
    expect(speedOf(game.ball)).toBeCloseTo(speed, 0);
    expect(game.all(type)).toHaveLength(1);
  });

  test.each(BALL_KINDS)('a full throw of a %s ball finds someone who stands still', (kind) => {
    const game = new MatchRun().armed(kind);
    game.rival.y = 3;
    expect(game.throwAfter(1).play(1).rival.lives).toBe(4);
  });

  test('in strong gravity it drops short', () => {
    const game = new MatchRun(null, { tune: { gravity: 40 } }).armed().throwAfter(1);
    expect(game.until('bounce').ball.x).toBeLessThan(3);
  });

  test('it goes to the rival who is most nearly straight ahead', () => {
    const targetFrom = (y) => {
      const game = new MatchRun({ rivals: Array(3).fill({ habit: 'pitcher' }) });
      game.player.y = y;
      return Math.sign(
        Math.round(game.state.athletes[game.hold('throw').tick().player.aim.target].y),
      );
    };
    expect([-3, 0, 3].map(targetFrom)).toEqual([-1, 0, 1]);
  });

  test('a catcher holds a full throw, but not a blaze, nor one while it winds up', () => {
    const outcomeOf = (seconds, pause) => {
      const game = new MatchRun({ rivals: [{ habit: 'catcher' }] }).set({ pause });
      game.throwAfter(seconds).play(0.6);
      return game.all('rivalCatch').length;
    };
    expect([outcomeOf(1, NEVER), outcomeOf(0.85, NEVER), outcomeOf(1, 200)]).toEqual([1, 0, 0]);
  });
});

describe('running', () => {
  test('a sprint runs out, and comes back with rest', () => {
    const game = new MatchRun();
    const shuttle = (seconds) => {
      for (let turn = 0; turn < seconds * 4; turn++)
        game.hold(turn % 2 ? 'up' : 'down', 'sprint').play(0.25);
      return speedOf(game.player);
    };
    expect([shuttle(1.5), shuttle(0.5)]).toEqual([expect.closeTo(9.6), 6]);
    game.hold().play(1.5);
    expect(shuttle(0.5)).toBeCloseTo(9.6);
  });

  test('nobody crosses the centre line', () => {
    const game = new MatchRun().hold('right').holdFor(1, 'left').play(3);
    expect([game.player.x, game.rival.x]).toEqual([-0.55, 0.55]);
  });
});

describe('rivals', () => {
  test.each(HABIT_NAMES)(
    'a %s winds up, locks its mark, and hits a player who stands still',
    (habit) => {
      const game = new MatchRun({ rivals: [{ habit }] }).until('windUp');
      const start = game.run.seconds;
      expect(game.until('throw').run.seconds - start).toBeGreaterThan(0.6);
      expect(game.until('hit', 2.5).facts.lives).toBe(2);
    },
  );

  test('the mark does not follow a player who moves in the last quarter of a second', () => {
    const game = new MatchRun({}).until('windUp').play(0.67).hold('up').play(0.22).hold().play(1);
    expect(game.all('throw')).toHaveLength(1);
    expect(game.facts.lives).toBe(3);
  });

  test('a player who runs in circles is aimed at where the circle leads', () => {
    const game = new MatchRun({}).set({ pause: 5 * 240 });
    const steer = circling(2.4);
    game.play(12, () => steer(game.run));
    expect(game.all('throw')).toHaveLength(2);
    expect(game.facts.livesLost).toBe(2);
  });

  test('a champion’s every second throw is a fan, whose spare balls do not stay', () => {
    const game = new MatchRun({ rivals: [{ habit: 'bulldozer' }] });
    game.player.protection = NEVER;
    expect(game.until('throw').state.balls).toHaveLength(2);
    const kinds = game.until('throw').state.balls.map(({ kind }) => kind);
    expect(kinds.slice(2)).toEqual(['heavy', 'heavy', 'heavy']);
    expect(game.set({ pause: NEVER }).play(4).state.balls).toHaveLength(2);
  });
});

describe('the end', () => {
  function winAt(seconds, livesLost) {
    const game = new MatchRun({ rivals: [{ habit: 'pitcher', lives: 1 }] });
    game.set({ tick: seconds * 240, livesLost });
    const { x, y } = game.rival;
    return game.incoming({ x, y, thrower: 0 }).tick().run.report();
  }

  test('medals are for winning, for losing no life, and for time', () => {
    const medals = [winAt(10, 1), winAt(40, 0), winAt(29, 0)].map(({ facts }) => facts.medal);
    expect(medals).toEqual([1, 2, 3]);
  });

  test('a win in twice the time earns half the bonus for speed', () => {
    expect([winAt(30, 0).score, winAt(60, 0).score]).toEqual([3300 + 6000, 3300 + 3000]);
  });

  test('three hits lose it, and so do three minutes', () => {
    expect(new MatchRun({}).play(180).run.report()).toMatchObject({
      outcome: 'lost',
      facts: { livesLost: 3, medal: 0 },
    });
    const stalled = new MatchRun({}).set({ pause: NEVER }).play(200);
    expect(stalled.run.report()).toMatchObject({ outcome: 'lost', seconds: 180 });
  });

  test('in Versus two who go out together both play on, and no hit has points', () => {
    const game = new MatchRun().incoming({ x: -6 }).incoming({ x: 6, thrower: 0 });
    game.player.lives = game.rival.lives = 1;
    expect(game.tick().run.isOver).toBe(false);
    expect(game.facts).toMatchObject({ lives: 1, rivalLives: 1, strikes: 1, livesLost: 1 });
    expect(game.events.filter(({ points }) => points > 0)).toEqual([]);
  });

  test('in Versus the second person throws too, and can win', () => {
    const game = new MatchRun().armed();
    game.ball.holder = 1;
    game.player.lives = 1;
    game.holdFor(1, 'throw').play(1).holdFor(1).play(1);
    expect(game.run.rules.summary(game.state)).toMatchObject({ outcome: 'lost', against: 1 });
  });
});

test('there are four matches in each of three venues, and each venue ends against a champion', () => {
  const files = MATCHES.map(({ file }) => file);
  expect(files.map(({ venue }) => venue)).toEqual(
    ['gym', 'rooftop', 'station'].flatMap((venue) => Array(4).fill(venue)),
  );
  const withChampion = files.flatMap(({ rivals }, index) => (rivals[0].name ? [index + 1] : []));
  expect(withChampion).toEqual([4, 8, 12]);
  expect(new Set(files.map(({ kit }) => kit.headgear)).size).toBe(12);
});

test.each([
  [{ rivals: Array(6).fill({ habit: 'pitcher' }) }, '"rivals" must be a list of 1 to 5 items'],
  [{ rivals: [{ habit: 'goalie' }] }, '"rivals[0].habit" must be one of "pitcher"'],
  [{ kit: { ...PLAIN_MATCH.kit, shirt: 'red' } }, '"kit.shirt" must be a colour such as'],
])('a match with %j is refused', (fields, message) => {
  expect(() => readMatch({ ...PLAIN_MATCH, ...fields })).toThrow(message);
});
