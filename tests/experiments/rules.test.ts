import { describe, expect, test } from 'vitest';
import { courseOf, type CourseEntry } from '../../src/experiments/rules/catalogue';
import { Experiment } from '../../src/experiments/rules/experiment';
import { hash } from '../../src/sim/data';
import { faultsIn, search } from '../../tools/experiments/search';

const PEAK = { kind: 'measure', body: 'ball-1', when: { kind: 'peak' }, of: 'y', say: 'Peaked' };
/** The ball falls 0.4 m in 1 s, and rises to 0.5 + 0.4 e². */
const DROP = {
  name: 'Drop',
  goal: 'Peak at 0.6 m.',
  moment: { stage: 'sandbox', tuning: { gravity: 0.8 } },
  knobs: [{ knob: 'elasticity', min: 0.1, max: 0.9, start: 0.2 }],
  seconds: 4,
  follow: [{ body: 'ball-1' }],
  conditions: [{ ...PEAK, min: 0.58, max: 0.62, label: 'Band' }],
  medals: { kind: 'precision', silver: 0.01, gold: 0.002 },
  prediction: 1,
  tip: 'A tip.',
  physics: 'A fact.',
};
const BY_CHANGE = { kind: 'change', knob: 'elasticity', silver: 0.3, gold: 0.1 };

async function make(changes: object = {}, game = 'pinball'): Promise<Experiment> {
  const [entry] = courseOf({ [`${game}/experiments/01-drop.json`]: { ...DROP, ...changes } });
  return Experiment.load(entry as CourseEntry);
}

async function judge(conditions: object[], elasticity: number, changes: object = {}) {
  return (await make({ conditions, ...changes })).play({ elasticity }).finish();
}

describe('the judge', () => {
  test('gives a miss its size and side, as soon as it is known', async () => {
    const low = await judge(DROP.conditions, 0.2);
    expect(low).toMatchObject({ isSolved: false, medal: 0, reason: 'Peaked 8.4 cm too low' });
    expect(low.seconds).toBeCloseTo(1.2, 1);
    expect((await judge(DROP.conditions, 0.9)).reason).toBe('Peaked 22 cm too high');
  });

  test('gives medals for precision, and words them', async () => {
    const experiment = await make();
    const medalAt = (elasticity: number): number => experiment.play({ elasticity }).finish().medal;
    expect([0.44, 0.46, 0.48, 0.5, 0.54, 0.55].map(medalAt)).toEqual([0, 1, 2, 3, 1, 0]);
    expect(experiment.scoring.goals[2]).toBe('Within 0.2 cm of the middle');
    expect(experiment.play({ elasticity: 0.5 }).finish().reason).toBe('Dead on');
    expect(experiment.markers).toMatchObject([{ kind: 'box', from: { y: 0.58 }, to: { y: 0.62 } }]);
  });

  test('gives medals for a small change, to the very step', async () => {
    const experiment = await make({ conditions: [{ ...PEAK, min: 0.52 }], medals: BY_CHANGE });
    const medalAt = (elasticity: number): number => experiment.play({ elasticity }).finish().medal;
    expect([0.3, 0.31, 0.5, 0.51].map(medalAt)).toEqual([3, 2, 2, 1]);
    expect(experiment.scoring.goals[2]).toBe('Change elasticity by at most 0.1');
  });

  test('measures between ticks where a line is crossed', async () => {
    const when = { kind: 'crossing', going: 'down', line: 0.6 };
    const verdict = await judge([{ ...PEAK, when, of: 'seconds', max: 1 }], 0.5);
    expect(verdict.measure).toBeCloseTo(1 - Math.sqrt(0.75), 4);
  });

  test('judges a ring where the body is nearest, or where it stops', async () => {
    const ring = { kind: 'reach', body: 'ball-1', x: 0.295, y: 0.7, radius: 0.02 };
    expect((await judge([ring], 0.2)).measure).toBeCloseTo(0.01, 6);
    expect((await judge([{ ...ring, x: 0.335 }], 0.2)).reason).toBe('Passed 5 cm too far left');
    const rest = { ...ring, rests: true, say: 'Stopped' };
    expect((await judge([rest], 0.2)).reason).toBe('Stopped 20 cm too low');
    expect((await judge([{ ...rest, y: 0.5 }], 0.2)).isSolved).toBe(true);
    expect((await judge([{ ...rest, y: 0.5 }], 0.9)).reason).toBe('It never came to rest');
  });

  test('counts events, and holds what is avoided for as long as it is asked to', async () => {
    const changes = { medals: BY_CHANGE };
    const count = { kind: 'count', event: 'rubberHit', times: 3, say: 'bounces' };
    expect((await judge([count], 0.5, changes)).seconds).toBeCloseTo(2.5, 1);
    expect((await judge([count], 0.9, changes)).reason).toBe('Only 2 of 3 bounces');
    const early = { ...PEAK, when: { kind: 'time', seconds: 0.5 }, min: 0.7 };
    const avoid = { kind: 'avoid', event: 'rubberHit', say: 'Landed' };
    expect((await judge([early, avoid], 0.5)).isSolved).toBe(true);
    expect((await judge([early, { ...avoid, toTheEnd: true }], 0.5)).reason).toBe(
      'Landed after 1 s',
    );
  });

  test('holds a verdict back for the follow-through, but not beyond the time', async () => {
    const prompt = await judge(DROP.conditions, 0.5);
    const late = await judge(DROP.conditions, 0.5, { followThrough: 0.5 });
    expect(late).toEqual({ ...prompt, seconds: expect.closeTo(prompt.seconds + 0.5) });
    expect((await judge(DROP.conditions, 0.5, { followThrough: 2, seconds: 2 })).seconds).toBe(2);
  });

  test('keeps its verdict while the run plays on', async () => {
    const playout = (await make()).play({ elasticity: 0.5 });
    const verdict = playout.finish();
    while (playout.run.seconds < 5) playout.tick();
    expect(playout.verdict).toBe(verdict);
  });

  test('does not take a wrap round an edge for a crossing of the field', async () => {
    const when = { kind: 'crossing', going: 'left', line: 12 };
    const experiment = await make(
      {
        moment: { mode: 'versus', place: [{ body: 'player', x: 22, y: 3 }] },
        input: [{ at: 0, hold: 'right' }],
        knobs: [{ knob: 'heroSpeed', min: 2, max: 9, start: 7 }],
        seconds: 1,
        follow: [{ body: 'player' }],
        conditions: [{ ...PEAK, body: 'player', when, min: 0, never: 'Never crossed' }],
      },
      'chomp',
    );
    const playout = experiment.play();
    expect(playout.finish().reason).toBe('Never crossed');
    expect(playout.followed[0]?.x).toBeCloseTo(5, 3);
  });
});

test('the frozen moment is the same whatever the sliders say, and every try starts from it', async () => {
  const experiment = await make({ moment: { ...DROP.moment, leadIn: 1.1 } });
  const first = experiment.play({ elasticity: 0.9 });
  const moment = hash(first.run.state);
  expect(first.followed[0]?.vy).toBeCloseTo(0.2 * 0.8 - 0.08, 3);
  first.finish();
  expect(hash(experiment.play({ elasticity: 0.1 }).run.state)).toBe(moment);
  expect(() => experiment.play({ elasticity: 0.95 })).toThrow('from 0.1 to 0.9');
  expect(() => experiment.play({ gravity: 1 })).toThrow('Unknown knob "gravity"');
});

test('the course is in the order of the numbers, whatever the game, and ids leave them out', () => {
  const paths = ['pinball/experiments/100-c.json', 'chomp/experiments/20-b.json'];
  const course = courseOf(Object.fromEntries(paths.map((path) => [path, DROP])));
  expect(course.map(({ number, id }) => `${number} ${id}`)).toEqual(['1 b', '2 c']);
  expect(() => courseOf({ 'chomp/experiments/b.json': DROP })).toThrow('a number and an id');
  expect(() =>
    courseOf({ 'chomp/experiments/1-b.json': DROP, 'pinball/experiments/2-b.json': DROP }),
  ).toThrow('"pinball/experiments/2-b.json" cannot be read. Another experiment has the id "b".');
});

const knob = (changes: object): object => ({ knobs: [{ ...DROP.knobs[0], ...changes }] });
const moment = (changes: object): object => ({ moment: { ...DROP.moment, ...changes } });

test.each<[object, string]>([
  [{ name: undefined }, '"name" is missing.'],
  [{ solution: 1 }, 'There is no field "solution".'],
  [{ moment: 3 }, '"moment" must be an object, not 3.'],
  [{ knobs: [] }, '"knobs" must be a list of 1 to 3 items'],
  [{ conditions: [{ kind: 'win' }] }, '"conditions[0].kind" must be one of "measure", "reach", '],
  [{ conditions: [PEAK] }, '"conditions[0]" must be a measure with a "min"'],
  [{ conditions: [{ ...PEAK, min: 1, of: 'z' }] }, '"conditions[0].of" must be one of "x"'],
  [{ conditions: [{ kind: 'avoid', event: 'drain', say: 'Lost' }] }, 'precision need a "measure"'],
  [{ medals: { ...DROP.medals, gold: 1 } }, '"medals" must be limits with "gold" below'],
  [{ medals: { ...BY_CHANGE, knob: 'gravity' } }, '"medals.knob" is "gravity", which is not in'],
  [{ input: [{ at: 0, hold: 'jump' }] }, '"input[0]": Unknown action "jump"'],
  [knob({ knob: 'luck' }), '"knobs[0]": Unknown knob "luck"'],
  [knob({ max: 2 }), '"knobs[0]": elasticity must be a number from 0.05 to 0.95, not 2.'],
  [knob({ start: 0.205 }), '"knobs[0]": 0.205 is not on the steps of elasticity'],
  [knob({ start: 0.95 }), '"knobs[0]": Its "start" must be a number from 0.1 to 0.9'],
  [moment({ stage: 'moon' }), '"moment.stage": Unknown stage "moon"'],
  [moment({ stage: { version: 1 } }), '"moment.stage": It is not a table'],
  [moment({ tuning: { gravity: 99 } }), '"moment.tuning": gravity must be'],
  [moment({ place: [{ body: 'ball-1', x: 9, y: 9 }] }), '"moment.place[0]": "ball-1" must stay'],
])('a file with %j is refused by the name of its field', async (changes, message) => {
  await expect(make(changes)).rejects.toThrow(message);
});

test('the search counts what the formula gives, and finds the faults of a bad puzzle', async () => {
  const survey = search(await make());
  // 0.58 ≤ 0.5 + 0.4 e² ≤ 0.62 for e from 0.45 to 0.54.
  expect(survey).toMatchObject({ share: 10 / 81, best: { values: { elasticity: 0.5 } } });
  expect(survey.pixels).toBeCloseTo((250 * 0.1) / 0.8);
  expect(faultsIn(survey)).toEqual([]);
  const faultsWith = async (band: object): Promise<string> =>
    faultsIn(search(await make({ conditions: [{ ...PEAK, ...band }] }))).join(' ');
  expect(await faultsWith({ max: 0.7 })).toMatch(/solved as it starts.*A fifth or more/);
  expect(await faultsWith({ min: 0.599, max: 0.601 })).toMatch(/under 5 px/);
  expect(await faultsWith({ min: 0.9 })).toBe('No setting solves it.');
});
