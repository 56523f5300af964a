import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { readExperimentLink } from '../../src/experiments/links';
import { KnobKeys } from '../../src/experiments/play/knob-keys';
import { ExperimentSession } from '../../src/experiments/play/session';
import { nextToPlay } from '../../src/experiments/progress';
import { Experiment } from '../../src/experiments/rules/experiment';
import { emptySave } from '../../src/save/format';
import { EXPERIMENTS } from '../../src/save/medals';
import { RunPresenter } from '../../src/session/run-presenter';
import { openSave } from '../save/open-save';
import { COURSE, SOLUTIONS } from './course';
import { shortOfGold } from './short-of-gold';

const nothing = () => {};
const speaker = { play: nothing, keepHumming: nothing };

/** With real rules and a real save, and neither picture nor sound. */
async function open(entry) {
  const experiment = await Experiment.load(entry);
  const { rules } = experiment;
  const view = { reset: nothing, react: nothing, blended: [] };
  const presenter = new RunPresenter(rules, view, experiment.play().run.setup);
  const loaded = { presenter, presentation: { sound: nothing } };
  const { save } = openSave();
  const session = new ExperimentSession(experiment, loaded, { save, speaker, speed: signal(1) });
  /** In frames of uneven lengths. */
  function playOut() {
    session.run();
    for (let frame = 0; session.status.value.phase === 'running'; frame++) {
      expect(frame).toBeLessThan(5000);
      session.advance([1 / 60, 0.1, 1 / 144][frame % 3]);
    }
    return session.status.value;
  }
  return { experiment, session, save, presenter, playOut };
}

test('in each game, the picture stops on the deciding tick, and a seek back to it shows the same', async () => {
  for (const entry of new Map(COURSE.map((each) => [each.game, each])).values()) {
    const { experiment, session, presenter, playOut } = await open(entry);
    const direct = experiment.play();
    const verdict = direct.finish();
    const { attempt, tick } = playOut();
    expect([attempt.verdict, presenter.run.report()]).toEqual([verdict, direct.run.report()]);
    expect(session.isStill).toBe(false);
    session.advance(2);
    expect(session.isStill).toBe(true);
    session.scrub(3);
    expect(presenter.run.ticks).toBe(3);
    session.scrub(tick + 50);
    expect(presenter.run.report(), entry.id).toEqual(direct.run.report());
  }
});

test('only a freed knob can be turned, only to its steps, and only a medal is saved', async () => {
  const { experiment, session, save, presenter, playOut } = await open(COURSE[0]);
  const [[name, { max, step }]] = Object.entries(experiment.knobs);
  const other = Object.keys(experiment.rules.knobs).find((each) => !experiment.knobs[each]);
  const start = { ...presenter.run.tuning };
  playOut();
  expect(save.storage.data).toEqual(emptySave());
  session.turn({ [name]: 1000 * max, [other]: 0 });
  expect(presenter.run.tuning).toEqual({ ...start, [name]: max });
  session.turn({ [name]: max - 1.2 * step });
  expect(presenter.run.tuning[name]).toBeCloseTo(max - step, 9);

  const gold = SOLUTIONS[COURSE[0].id];
  session.turn(gold);
  // A try that is broken off earns nothing.
  session.run();
  session.advance(0.05);
  session.step(name, 1);
  expect([session.status.value.phase, presenter.run.ticks]).toEqual(['ready', 0]);
  expect(save.storage.data).toEqual(emptySave());

  session.turn(gold);
  expect([playOut().isBest, playOut().isBest]).toEqual([true, false]);
  session.turn(shortOfGold(experiment));
  playOut();
  expect(session.tries.value.map(({ number }) => number)).toEqual([1, 2, 3]);
  expect({ ...save.storage.data, applied: undefined }).toEqual({
    ...emptySave(),
    medals: { [EXPERIMENTS]: { [COURSE[0].id]: 3 } },
  });
});

test('presses go one step each, and a held direction speeds up', async () => {
  const { experiment, session } = await open(COURSE[0]);
  const [[name, { min, step }]] = Object.entries(experiment.knobs);
  const keys = new KnobKeys(session, { devices: { current: signal('keys') }, speaker });
  const stepsAfter = (isRepeat) => {
    session.turn({ [name]: min });
    for (let press = 0; press < 15; press++) keys.step(1, isRepeat);
    return Math.round((session.values.value[name] - min) / step);
  };
  expect(stepsAfter(false)).toBe(15);
  expect(stepsAfter(true)).toBeGreaterThan(20);
});

test('the next to play is the first unsolved from the last one on, and then the first without gold', () => {
  const { save } = openSave();
  const course = COURSE.slice(0, 3);
  const next = (from) => nextToPlay(save, course, course[from]).number;
  const award = (index, medal) => save.recordMedal(EXPERIMENTS, course[index].id, medal);
  expect([next(0), next(1)]).toEqual([1, 2]);
  award(1, 3);
  expect(next(1)).toBe(3);
  award(2, 1);
  expect(next(1)).toBe(1);
  award(0, 3);
  expect(next(0)).toBe(3);
});

test('a link is read in any case, and a bad part is named', () => {
  const read = (query) => readExperimentLink(new URLSearchParams(query), COURSE);
  expect(read(`id=${COURSE[1].id.toUpperCase()}`)).toEqual({ entry: COURSE[1], problems: [] });
  expect(read('id=constructor').problems).toEqual([expect.stringContaining('"constructor"')]);
  expect(read(`id=${COURSE[1].id}&tune=gravity:1`)).toEqual({
    entry: COURSE[1],
    problems: [expect.stringContaining('"tune"')],
  });
});
