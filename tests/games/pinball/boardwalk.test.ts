// Buttons, captive balls, lights and the special: on bare tables, and together on Boardwalk.
import { describe, expect, test } from 'vitest';
import { guideTo } from '../../../src/games/pinball/guide';
import { rulesInBrief } from '../../../src/games/pinball/rules-in-brief';
import { TableRun } from '../../../src/games/pinball/rules/check/table-run';
import { isLit } from '../../../src/games/pinball/rules/lights';
import { partsOf } from '../../../src/games/pinball/rules/table/build';
import { objectiveOf } from '../../../src/games/pinball/rules/three-ball/objective';
import {
  findSkillPulls,
  storedSkillPulls,
} from '../../../src/games/pinball/rules/three-ball/skill-pulls';
import { levelOf } from '../../../src/games/pinball/view/insert-levels';
import { builtInTable } from '../../../tools/soak/pinball-run';
import { runOn, starterWith } from './own-tables';

const BOARDWALK = builtInTable('boardwalk');
const ON_THE_PLUNGER = { x: 266, y: 132 };
const objective = ({ subject, state }) => objectiveOf(subject.table, state);

function drain(game) {
  game.state.threeBall.turn.saveUntil = -1e6;
  Object.assign(game.state.balls[0], { x: 0.285, y: 0.02, vy: -1 });
  return game.play(5, () => game.saw('serve').length > 0);
}

test('a button scores once for each ball that rolls over it, at any speed', () => {
  const table = starterWith([{ kind: 'button', x: 0, y: 600, score: 7 }]);
  const pressed = (x, speed) =>
    runOn(table)
      .place({ x, y: 617 }, 0, -speed)
      .play(0.03 / speed + 0.005)
      .saw('button');
  expect(pressed(0, 0.1)).toMatchObject([{ points: 7 }]);
  expect(pressed(9, 8)).toHaveLength(1);
  expect(pressed(13, 1)).toEqual([]);
});

describe('a captive ball', () => {
  const LANE = 0.1;
  // prettier-ignore
  const table = starterWith([{ kind: 'captive', points: [[0, 600], [0, 700]], score: 9 }]);
  const strike = (speed, { x = 0, gravity = 1 } = {}) => {
    const game = runOn(table, { tune: { gravity, scatter: 0 } }).place({ x, y: 572.9 }, 0, speed);
    return game.play(0.1, () => game.saw('ballHit').length > 0);
  };

  test.each([0.5, 2, 8])('takes the momentum that a ball at %d m/s loses', (speed) => {
    const { ball, state } = strike(speed, { gravity: 0.1 });
    const [captive] = state.captives;
    expect(ball.vy + captive.speed).toBeCloseTo(speed, 2);
    expect(captive.speed / speed).toBeCloseTo(0.95, 2);
  });

  test('takes less from a glancing blow, which adds no energy', () => {
    const { ball, state } = strike(2, { x: 12 });
    const { speed } = state.captives[0];
    expect(speed).toBeGreaterThan(1);
    expect(speed).toBeLessThan(1.8);
    expect(ball.vx).toBeGreaterThan(0.3);
    expect(ball.vx ** 2 + ball.vy ** 2 + speed ** 2).toBeLessThan(4);
  });

  test.each([
    [1, 1],
    [3, 0],
  ])('at a gravity of %d, scores %d times, and rolls back', (gravity, times) => {
    const game = strike(0.6, { gravity }).place(ON_THE_PLUNGER);
    const [captive] = game.state.captives;
    const peak = Math.min(LANE, captive.travel + captive.speed ** 2 / (2 * gravity));
    let highest = 0;
    game.play(2, () => void (highest = Math.max(highest, captive.travel)));
    expect(highest).toBeCloseTo(peak, 2);
    expect(game.state.score).toBe(9 * times);
    expect(captive).toEqual({ travel: 0, speed: 0 });
  });

  test('keeps other balls out of its lane while it is away, and knocks one that is at the mouth', () => {
    const game = strike(0.4).play(0.2).place({ x: 0, y: 560 }, 0, 8);
    game.play(0.1, () => void expect(game.at.y).toBeLessThan(590));
    game.place({ x: 0, y: 585 });
    Object.assign(game.state.captives[0], { travel: 0.014, speed: -0.8 });
    expect(game.play(0.02).ball.vy).toBeLessThan(-0.7);
  });
});

describe('a light', () => {
  const BUTTONS = { a: -100, b: 100 };
  const parts = Object.entries(BUTTONS).map(([id, x]) => ({
    kind: 'button',
    id,
    name: id,
    x,
    y: 600,
    score: 0,
  }));
  const play = (light, mode = 'one-ball') =>
    runOn(
      starterWith(parts, { lights: [{ id: 'lamp', litBy: ['a'], of: ['b'], score: 5, ...light }] }),
      { mode },
    );
  const press = (game, ...ids) => {
    for (const id of ids) game.place({ x: BUTTONS[id], y: 613 }, 0, -0.5).play(0.02);
    return game.place(ON_THE_PLUNGER);
  };

  test('pays only while it is lit, for its uses or its seconds', () => {
    expect(press(play({}), 'b', 'a', 'b', 'b', 'b').state.score).toBe(15);
    expect(press(play({ uses: 2 }), 'a', 'b', 'b', 'b').state.score).toBe(10);
    const timed = press(press(play({ seconds: 2 }), 'a').play(1.9), 'b');
    expect(press(timed.play(0.2), 'b').state.score).toBe(5);
  });

  test('lasts for a ball or for the game, and a tilt does not spend it', () => {
    const isOn = ({ subject, state }) => isLit(subject.table, state, 0);
    expect(isOn(drain(press(play({}, 'three-ball'), 'a')))).toBe(false);
    const game = press(play({ lasts: 'game', uses: 1 }, 'three-ball'), 'a');
    game.state.threeBall.turn.isTilted = true;
    expect(isOn(drain(press(game, 'b')))).toBe(true);
  });

  test('is on the card and in the guide', () => {
    const { table } = play({ seconds: 8 }).subject;
    expect(rulesInBrief(table, 'one-ball')).toContainEqual({
      title: 'Lights',
      text: 'Lamp: lit by the a.',
    });
    expect(guideTo(table)).toContainEqual({
      title: 'Lamp',
      text: 'Lit by the a for 8 s. Collect it at the b.',
    });
  });

  test('that only lights itself leads nowhere', () => {
    expect(objective(play({ litBy: ['lamp'], award: 'special' }))).toBeNull();
  });
});

describe('Boardwalk', () => {
  const { table } = BOARDWALK;

  /** Sends the ball up at a shot from just below it, and waits for what follows. */
  function shoot(game, id) {
    const { x, y } = table.shots.get(id).pointer;
    const score = game.state.score;
    game.place({ x, y: y - 20 }, 0, 2).play(0.2, () => game.state.score > score);
    if (game.ball.place === 'saucer') game.play(2, () => game.ball.place !== 'saucer');
    return game.place(ON_THE_PLUNGER).play(id.endsWith('spinner') ? 3 : 0.3);
  }

  test.each([
    ['one-ball', 1],
    ['three-ball', 4],
  ])('in %s, following the objective wins the special', (mode, balls) => {
    const game = shoot(new TableRun(BOARDWALK, { mode }), 'hole');
    const titles = new Set();
    for (let shots = 0; shots < 80 && game.state.specials === 0; shots++) {
      const { title, shots: lit, steps } = objective(game);
      if (title === 'Big wheel') expect(steps.goal).toBe(220);
      titles.add(title);
      shoot(game, lit[0]);
    }
    expect([...titles]).toEqual(['Light the spinners', 'Big wheel', 'Special lit']);
    expect(game.run.report().facts).toMatchObject({ specials: 1, ballsLeft: balls });
    expect(shoot(game, 'hole').saw('special')).toHaveLength(1);
    expect(
      rulesInBrief(table, mode)
        .map(({ title }) => title)
        .slice(1, 4),
    ).toEqual(['1 · Spinners', '2 · Big wheel', '3 · Special']);
  });

  test('ducks build the bonus, both banks double it, and its lamps add up to it', () => {
    const game = new TableRun(BOARDWALK, { mode: 'three-ball' });
    for (const { id, index } of partsOf(table, 'drop-target'))
      if (!game.state.dropTargetsDown[index]) shoot(game, id);
    const { turn } = game.state.threeBall;
    expect(turn).toMatchObject({ tallies: [10], multiplier: 2 });
    const ladder = partsOf(table, 'insert').filter(({ status }) => status === 'bonus');
    const lit = () =>
      ladder
        .filter((lamp) => levelOf(table, lamp)({ turn, state: game.state }))
        .map(({ number }) => number);
    expect(lit()).toEqual([10]);
    turn.tallies[0] = 27;
    expect(lit()).toEqual([7, 20]);
    turn.tallies[0] = 50;
    expect(drain(shoot(game, 'bell')).saw('bonus')).toMatchObject([{ points: 2 * 50 * 1000 }]);
    expect(lit()).toEqual([]);
  });

  test('its stored skill pulls are those that the search finds', () => {
    const search = findSkillPulls(table, new TableRun(BOARDWALK).run.tuning);
    let result = search.next();
    while (!result.done) result = search.next();
    expect(result.value).toEqual(storedSkillPulls(table));
  });
});
