import { expect, test } from 'vitest';
import { pinball } from '../../src/games/pinball';
import { TOUR } from '../../src/games/pinball/tour';
import { findRescue } from '../../src/showcase/rescue/take';
import { blindGame, finish, openShowcase, playScene } from './loaded-games';

const [{ rescue, mode }] = TOUR;
const withTake = (take) =>
  blindGame('pinball', ([scene]) => [{ ...scene, rescue: { ...rescue, takes: [take] } }]);

test.for(rescue.takes)(
  'on seed $seed the ball drains, time runs back, gravity bends its path, and it is saved',
  async (take, context) => {
    const showcase = await openShowcase(context, [withTake(take)], 5);
    const { director, run, loaded } = showcase;
    const events = [];
    loaded.presenter.onEvent = ({ type }) => events.push(`${director.step} ${type}`);
    const steps = {};
    const seconds = await playScene(showcase, () =>
      (steps[director.step] ??= []).push({ tick: run.ticks, ...run.tuning, ...run.bodies[0] }),
    );
    expect(seconds).toBeLessThan(20);
    expect(Object.keys(steps)).toEqual(['play', 'lost', 'rewind', 'tune', 'retry', 'saved']);
    expect(events.filter((event) => /drain|ballSaved/.test(event))).toEqual(['play drain']);
    expect(events).toContain('retry flipperHit');

    const rewound = steps.rewind.map(({ tick }) => tick);
    expect(rewound).toEqual(rewound.toSorted((a, b) => b - a));
    expect(new Set(steps.tune.map(({ tick }) => tick))).toEqual(new Set([take.tick]));
    const gravities = [...new Set(steps.tune.map(({ gravity }) => gravity))];
    expect([gravities[0], gravities.at(-1)]).toEqual([1.4, take.value]);
    expect(gravities.length).toBeGreaterThan(20);
    // Each drawn path ends where its ball really did.
    expect(director.usual.fate).toEqual({ isSaved: false, tick: director.found.lostAt });
    expect(director.tuned.fate.isSaved).toBe(true);
    expect(Math.abs(director.tuned.fate.tick - director.found.savedAt)).toBeLessThanOrEqual(36);
    expect(Math.max(...steps.saved.map(({ y }) => y))).toBeGreaterThan(0.33);
  },
);

test.for(['play', 'lost', 'rewind', 'tune'])(
  'whoever takes over in the step "%s" has the ball back, under the new gravity',
  async (step, context) => {
    const [take] = rescue.takes;
    const showcase = await openShowcase(context, [withTake(take)]);
    while (showcase.director.step !== step) showcase.advance(0.1);
    showcase.requestHandOver();
    const { count, run } = showcase;
    expect([count, run.ticks, run.tuning.gravity]).toEqual([3, take.tick, take.value]);
    expect(run.state.balls).toHaveLength(1);
  },
);

test('a take that does not save the ball is refused', async () => {
  const rules = await pinball.loadRules();
  const take = { ...rescue.takes[0], value: 1.4 };
  expect(() => finish(findRescue(rules, mode, rescue, take))).toThrow('no longer works');
});
