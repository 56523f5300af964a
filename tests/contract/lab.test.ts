// What the lab promises of every game: exact history, true forecasts, and no trace left on the run.
import { describe, expect, test } from 'vitest';
import { drawOverlays } from '../../src/lab/draw-overlays';
import { Lab } from '../../src/lab/lab';
import { scrubBy, scrubTo } from '../../src/session/rewind';
import { checkTuning } from '../../src/sim/checks';
import { hash } from '../../src/sim/data';
import { Forecaster, FORECAST_TICKS } from '../../src/sim/forecast';
import { History } from '../../src/sim/history';
import { hold } from '../../src/sim/input';
import { defaultTuning } from '../../src/sim/knobs';
import { between, pick, seeded } from '../../src/sim/random';
import { Run } from '../../src/sim/run';
import { ticks } from '../../src/sim/time';
import { openSession } from '../session/open-session';
import { hasSlowTrials, PLAYABLES } from './playables';

describe.each(PLAYABLES.filter(hasSlowTrials))('$id', ({ game, stage, modes, rules }) => {
  const usual = defaultTuning(rules.knobs);
  const start = (seed, bot, mode = modes[0], tune = {}) =>
    new Run(rules, { seed, mode, tuning: { ...usual, ...tune } }, bot);

  /** Up to a third of the way from the default to either end, so that runs last. */
  function retune(run, random) {
    const [name, knob] = pick(random, Object.entries(rules.knobs));
    const end = pick(random, [knob.min, knob.max]);
    run.tuning[name] = knob.default + (end - knob.default) * between(random, 0, 1 / 3);
  }

  /** Both players mash, tap within a tick, and point. */
  function fidget(run, random) {
    const input = pick(random, run.inputs);
    const action = pick(random, rules.actions);
    hold(input, action, true);
    hold(input, action, pick(random, [true, false]));
    const { width, height } = rules.field;
    run.input.pointer = { x: between(random, 0, width), y: between(random, 0, height) };
  }

  /** Returns what the run was after each tick. */
  function record(history, seconds, random, live = []) {
    const { run } = history;
    const now = () => hash([run.state, run.tuning]);
    live.length = run.ticks;
    live.push(now());
    for (let left = ticks(seconds); left > 0 && !run.isOver; left--) {
      if (between(random, 0, 200) < 1) retune(run, random);
      if (!run.skill && between(random, 0, 30) < 1) fidget(run, random);
      history.tick();
      live.push(now());
    }
    return live;
  }

  function expectExactSeeks(history, live, random) {
    const { run, end } = history;
    const anywhere = Array.from({ length: 60 }, () => Math.floor(between(random, 0, end)));
    for (const tick of [0, 1, 239, 240, 241, ...anywhere, end - 1, end]) {
      history.seek(tick);
      expect([run.ticks, hash([run.state, run.tuning])]).toEqual([tick, live[tick]]);
    }
  }

  test.each([
    ['casual', modes[0]],
    ['expert', modes.at(-2) ?? modes[0]],
    [undefined, modes.at(-1)],
  ])('a seek gives what live play had, across tuning changes and a new future: %s', (bot, mode) => {
    const random = seeded(11);
    const history = new History(start(4, bot, mode));
    const live = record(history, 25, random);
    expect(history.landmarks.map(({ label }) => label)).toContain('Tuning changed');
    expectExactSeeks(history, live, random);

    const oldEnding = live.at(-1);
    history.seek(Math.floor(history.end / 2));
    record(history, 8, random, live);
    expect(history.end).toBe(live.length - 1);
    expect(live).not.toContain(oldEnding);
    expectExactSeeks(history, live, random);
  });

  test.each(['casual', 'expert'])('after a seek the %s bot plays as it did before', (bot) => {
    const history = new History(start(2, bot));
    const { run } = history;
    const playToEnd = () => {
      while (run.seconds < 12 && !run.isOver) history.tick();
      return run.report();
    };
    const first = playToEnd();
    const plain = start(2, bot);
    plain.playUntil(12);
    expect(first).toEqual(plain.report());
    // Of the run, since a stage may be over sooner.
    for (const share of [0.825, 7 / 12, 0.275, 1 / 24, 0]) {
      history.seek(ticks(share * first.seconds));
      expect(playToEnd()).toEqual(first);
    }
  });

  test('with the input held, the forecast is what then happens, and it disturbs nothing', () => {
    const random = seeded(5);
    const run = start(3, 'expert');
    const forecaster = new Forecaster(run);
    let moved = 0;
    for (let second = 1; second <= 12 && !run.isOver; second++) {
      run.playUntil(second * 1.3);
      retune(run, random);
      const before = run.snapshot();
      forecaster.predict(usual);
      const { paths, end } = forecaster.predict(run.tuning);
      expect(run.snapshot()).toEqual(before);

      const actual = run.fork();
      actual.detachBot();
      const happened = [];
      for (let tick = 0; tick <= FORECAST_TICKS; tick++) {
        happened[actual.ticks] = rules.bodies(actual.state);
        if (tick === FORECAST_TICKS || actual.isOver) break;
        actual.tick();
      }
      const samples = paths.flat();
      const bodyAt = ({ tick, body }) => happened[tick].find(({ id }) => id === body.id);
      expect(hash(samples.map(({ body }) => body))).toBe(hash(samples.map(bodyAt)));
      expect(end).toBe(actual.ticks);
      expect(paths.map(([{ body }]) => body.id)).toEqual(
        expect.arrayContaining(happened[run.ticks].map(({ id }) => id)),
      );
      moved += paths.filter((path) => path[0].body.y !== path.at(-1).body.y).length;
    }
    expect(moved).toBeGreaterThan(5);
  });

  test('everything that the lab draws, and pausing to look back, changes no hash', () => {
    const drawn = [];
    const debugDraw = {
      line: (from, to) => drawn.push(from.x + from.y + to.x + to.y),
      shade: () => {},
      dot: (at) => drawn.push(at.x + at.y),
    };
    const [plain, watched] = [false, true].map((isWatched) => {
      const { session, save, advance } = openSession(
        game,
        rules,
        { mode: modes[0], seed: 6, tuning: { ...usual, gravity: 2 } },
        undefined,
        stage,
      );
      const lab = new Lab(session, save);
      session.startForProgram('casual');
      lab.overlays.value = { colliders: true, velocities: true, contacts: true };
      lab.setPredicting(isWatched);
      for (let frame = 0; frame < 25; frame++) {
        advance(0.35);
        if (!isWatched) continue;
        drawOverlays(debugDraw, lab, false);
        scrubBy(session, -100);
        drawOverlays(debugDraw, lab, true);
        scrubTo(session, Infinity);
        session.resume();
      }
      return session.run.report();
    });
    expect(watched).toEqual(plain);
    expect(drawn.length).toBeGreaterThan(5000);
    expect(drawn.filter((sum) => !Number.isFinite(sum))).toEqual([]);
  });

  test.runIf(rules.lab?.landmarks)(
    'a bot game leaves landmarks and contacts, and the contacts lie in the field',
    () => {
      const history = new History(start(1, 'casual'));
      const contacts = [];
      while (history.run.seconds < 40 && !history.run.isOver) {
        history.tick();
        if (history.run.ticks % 240 === 0) contacts.push(...history.recentContacts);
      }
      const { width, height } = rules.field;
      const isInside = ({ x, y }) =>
        Math.abs(x / width - 0.5) < 0.56 && Math.abs(y / height - 0.5) < 0.56;
      expect(history.landmarks.length).toBeGreaterThan(1);
      expect(contacts.length).toBeGreaterThan(2);
      expect(contacts.filter((contact) => !isInside(contact))).toEqual([]);
    },
  );

  test.runIf(rules.lab?.presets)(
    'has four presets that are in range, and that each play differently',
    () => {
      const { presets } = rules.lab;
      expect(presets.length).toBeGreaterThanOrEqual(4);
      const hashes = [{}, ...presets.map(({ tuning }) => tuning)].map((tuning) => {
        const run = start(1, 'casual', modes[0], checkTuning(rules.knobs, tuning));
        run.playUntil(20);
        return run.report().hash;
      });
      expect(new Set(hashes).size).toBe(presets.length + 1);
    },
  );
});
