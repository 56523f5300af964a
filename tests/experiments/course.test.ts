import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { snapped } from '../../src/lab/scale';
import { COURSE, load, SOLUTIONS } from './course';

test('the course has ten or more experiments of pinball, and two or more of every game', () => {
  const countOf = (id: string): number => COURSE.filter(({ game }) => game.id === id).length;
  expect(COURSE.length).toBeGreaterThanOrEqual(39);
  expect(countOf('pinball')).toBeGreaterThanOrEqual(10);
  for (const { id } of CATALOGUE) expect(countOf(id), id).toBeGreaterThanOrEqual(2);
});

test('no id is lost, because medals are stored under them', () => {
  expect(COURSE.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(SOLUTIONS)));
});

describe.each(COURSE.map(({ id }) => id))('%s', (id) => {
  test('starts unsolved, and shows every body that it follows', async () => {
    const experiment = await load(id);
    const playout = experiment.play();
    const paths = playout.trace(experiment.file.seconds);
    expect(playout.verdict).toMatchObject({ isSolved: false, medal: 0 });
    for (const path of paths) expect(path.length).toBeGreaterThan(1);
  });

  const solution = SOLUTIONS[id];
  test.runIf(solution)('gives gold for its stored solution, which the sliders reach', async () => {
    const experiment = await load(id);
    for (const [name, knob] of Object.entries(experiment.knobs))
      expect(snapped(knob, solution?.[name] ?? NaN)).toBe(solution?.[name]);
    expect(experiment.play(solution).finish()).toMatchObject({ isSolved: true, medal: 3 });
  });
});
