// What every game in the catalogue must do, on every stage, whatever its rules are.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { controlsOf } from '../../src/games/contract/game';
import { commandsIn } from '../../src/input/slots';
import { hash } from '../../src/sim/data';
import { hold } from '../../src/sim/input';
import { defaultTuning } from '../../src/sim/knobs';
import { ignoreEvent, Run } from '../../src/sim/run';
import { SKILL_NAMES } from '../../src/sim/skills';
import { bodiesOutside } from '../../tools/soak/bot-games';
import { visibleState } from '../games/visible-state';
import { hasSlowTrials, PLAYABLES } from './playables';

function isJsonValue(value) {
  const type = typeof value;
  return Number.isFinite(value) || value === null || type === 'string' || type === 'boolean';
}

/** The paths of everything that JSON would not bring back as it was. */
function unsound(value, path = [], found = []) {
  if (Array.isArray(value) || value?.constructor === Object) {
    for (const key of Object.keys(value)) {
      path.push(key);
      unsound(value[key], path, found);
      path.pop();
    }
  } else if (!isJsonValue(value)) found.push(path.join('.'));
  return found;
}

describe.each(PLAYABLES)('$id', async ({ game, stage, modes, rules, isLaterStage }) => {
  const knobs = Object.entries(rules.knobs);
  const isSlowToo = hasSlowTrials({ stage, isLaterStage });
  /** The expert looks ahead, which makes it the slowest by far. */
  const skills = SKILL_NAMES.filter((name) => name !== 'expert' || isSlowToo);

  function start({ seed = 1, mode = modes[0], tune = {}, bot = undefined } = {}) {
    return new Run(rules, { seed, mode, tuning: { ...defaultTuning(rules.knobs), ...tune } }, bot);
  }

  function hashAfter(seconds, options) {
    const run = start(options);
    run.playUntil(seconds);
    return run.report().hash;
  }

  function expectInvariants(run) {
    expect(unsound(run.state)).toEqual([]);
    const bodies = rules.bodies(run.state);
    expect(bodiesOutside(run)).toEqual([]);
    expect(new Set(bodies.map((body) => body.id)).size).toBe(bodies.length);
    expect(run.isOver).toBe(run.report().outcome !== null);
  }

  test('declares a gravity knob, sound ranges, and a key for each action', () => {
    expect(rules.knobs).toHaveProperty('gravity');
    for (const [, knob] of knobs) {
      expect(knob.default).toBeGreaterThanOrEqual(knob.min);
      expect(knob.default).toBeLessThanOrEqual(knob.max);
      expect([knob.label, knob.unit, knob.help]).not.toContain('');
    }
    const bound = game.modes.flatMap((mode) => controlsOf(game, mode)).map(({ action }) => action);
    expect(new Set(bound)).toEqual(new Set(rules.actions));
    for (const mode of game.modes) {
      const slots = [...controlsOf(game, mode), ...commandsIn({ game, mode })];
      const keys = slots.flatMap((slot) => slot.keys);
      expect(new Set(keys).size).toBe(keys.length);
      expect(keys.filter((key) => /^(Shift|Escape|Enter|Key[PMT]$)/.test(key))).toEqual([]);
    }
  });

  describe.each(modes.flatMap((mode) => skills.map((bot) => [mode, bot])))(
    '%s with the %s bot',
    (mode, bot) => {
      test('repeats for a seed', () => {
        const options = { mode, bot, seed: 5 };
        expect(hashAfter(20, options)).toBe(hashAfter(20, options));
      });

      // A practice stage is for measuring, and may leave nothing to chance.
      test.skipIf(stage?.isPractice)(
        'differs between seeds, unless it says that it ignores them',
        () => {
          // Both bots have one seed, so that only the rules can part the runs.
          const runs = [5, 6].map((seed) => start({ mode, seed }));
          const bots = runs.map(() => rules.bot(bot, 5));
          const isAlike = () => visibleState(runs[0]) === visibleState(runs[1]);
          for (let tick = 0; tick < 20 * 240 && (tick % 24 > 0 || isAlike()); tick++) {
            for (const [index, run] of runs.entries()) {
              bots[index].play(run.state, run.tuning, run.input);
              run.tick();
            }
          }
          expect(isAlike()).toBe(rules.ignoresSeed ?? false);
        },
      );
    },
  );

  test('two runs stepped in turn do not disturb each other', () => {
    const runs = [1, 2].map((seed) => start({ seed, bot: 'casual' }));
    for (let tick = 0; tick < 2400; tick++) for (const run of runs) run.tick();
    expect(runs.map((run) => run.report().hash)).toEqual(
      [1, 2].map((seed) => hashAfter(10, { seed, bot: 'casual' })),
    );
  });

  test.each(modes)('%s plays on identically from JSON, in a fresh stepper', (mode) => {
    const run = start({ mode, seed: 3 });
    const bot = rules.bot('expert', 3);
    let copy;
    let stepper;
    while (run.seconds < 40 && !run.isOver) {
      if (run.ticks % 97 === 0) {
        copy = JSON.parse(JSON.stringify(run.state));
        stepper = rules.stepper();
      }
      bot.play(run.state, run.tuning, run.input);
      stepper.step(copy, run.inputs, run.tuning, ignoreEvent);
      run.tick();
      if (run.ticks % 97 === 0) expect(hash(copy)).toBe(hash(run.state));
    }
    expect(run.seconds).toBeGreaterThan(5);
    expect(unsound(bot.memory)).toEqual([]);
  });

  test.each(skills.filter((name) => name !== 'idle'))(
    'a fork goes on as its run does, with the %s bot',
    (bot) => {
      const run = start({ bot });
      run.playUntil(4.3);
      const fork = run.fork();
      for (const each of [run, fork]) each.playUntil(15);
      expect(fork.seconds).toBeGreaterThan(5);
      expect(fork.report()).toEqual(run.report());
    },
  );

  test('a fork shares nothing with the runs that come after it', () => {
    const first = hashAfter(3, { bot: 'idle' });
    const run = start({ bot: 'expert' });
    for (let second = 1; second < 8; second++) {
      run.playUntil(second);
      run.fork();
      expect(hashAfter(3, { bot: 'idle' })).toBe(first);
    }
  });

  test.each(skills)('the %s bot never touches the state', (skill) => {
    const run = start();
    const bot = rules.bot(skill, 1);
    const touchedAt = [];
    while (run.seconds < 10 && !run.isOver) {
      const before = JSON.stringify(run.state);
      bot.play(run.state, run.tuning, run.input);
      if (JSON.stringify(run.state) !== before) touchedAt.push(run.ticks);
      run.tick();
    }
    expect(touchedAt).toEqual([]);
  });

  const casualRuns = (tune) => [1, 2, 3].map((seed) => start({ seed, bot: 'casual', tune }));
  const usual = { runs: casualRuns({}), bySecond: [] };

  /** The untuned runs are played once, for all the knobs. */
  function usualAt(second) {
    while (usual.bySecond.length <= second) {
      for (const run of usual.runs) run.playUntil(usual.bySecond.length);
      usual.bySecond.push(usual.runs.map(visibleState).join());
    }
    return usual.bySecond[second];
  }

  /** For a knob of an action that the bot has had no use for, or of another mode. Each action is pressed to its own beat. */
  function changesBusyPlay(tune) {
    return modes.some((mode) => {
      const runs = [start({ mode }), start({ mode, tune })];
      while (runs[0].seconds < 20 && !runs[0].isOver) {
        for (const run of runs) {
          for (const [index, action] of rules.actions.entries())
            hold(run.input, action, (run.seconds / (1 + index / 7)) % 1 < 0.3);
          run.playUntil(run.seconds + 0.1);
        }
        if (visibleState(runs[0]) !== visibleState(runs[1])) return true;
      }
      return false;
    });
  }

  const unusedIn = (each) => each.lab?.unusedKnobs ?? [];
  const unused = unusedIn(rules);

  test.runIf(unused.length > 0)('the knobs that it calls unused change nothing', () => {
    const tuned = casualRuns(
      Object.fromEntries(unused.map((name) => [name, rules.knobs[name].max])),
    );
    for (const run of tuned) run.playUntil(20);
    expect(tuned.map(visibleState).join()).toBe(usualAt(20));
  });

  const newHere = unusedIn(await game.loadRules());
  const isTried = (name) => isSlowToo || newHere.includes(name);

  test.each(knobs.filter(([name]) => !unused.includes(name) && isTried(name)))(
    '%s changes some run, and breaks none at either end',
    (name, knob) => {
      const isNewHere = newHere.includes(name);
      for (const value of [knob.min, knob.max].filter((end) => end !== knob.default)) {
        const tuned = casualRuns({ [name]: value });
        // A later stage may lack what a knob acts on, and a fixed puzzle may be solved without it.
        let hasChanged = (isLaterStage || Boolean(rules.ignoresSeed)) && !isNewHere;
        // Some knobs have nothing to act on early in a game.
        for (let second = 1; second <= 20 || (second <= 150 && !hasChanged); second++) {
          for (const run of tuned) run.playUntil(second);
          tuned.forEach(expectInvariants);
          hasChanged ||= tuned.map(visibleState).join() !== usualAt(second);
        }
        expect(hasChanged || changesBusyPlay({ [name]: value })).toBe(true);
      }
    },
  );

  test('random input and retuning break no invariant', () => {
    const retune = fc.oneof(
      ...knobs.map(([name, { min, max }]) =>
        fc.record({
          [name]: fc.oneof(fc.constantFrom(min, max), fc.double({ min, max, noNaN: true })),
        }),
      ),
    );
    const move = fc.record({
      held: fc.subarray([...rules.actions]),
      ticks: fc.integer({ min: 1, max: 240 }),
      tune: fc.option(retune, { freq: 2 }),
    });
    const moves = fc.array(move, { minLength: 20, maxLength: 60 });
    const play = (seed, mode, script) => {
      const run = start({ seed, mode });
      for (const { held, ticks, tune } of script) {
        const before = run.report();
        Object.assign(run.tuning, tune);
        for (const action of rules.actions) hold(run.input, action, held.includes(action));
        for (let tick = 0; tick < ticks; tick++) run.tick();
        expectInvariants(run);
        expect(run.report().score).toBeGreaterThanOrEqual(before.score);
        if (before.outcome) expect(run.report()).toEqual(before);
      }
    };
    fc.assert(fc.property(fc.nat(0xffffffff), fc.constantFrom(...modes), moves, play), {
      seed: 1,
      numRuns: isLaterStage ? 20 : 100,
    });
  });
});
