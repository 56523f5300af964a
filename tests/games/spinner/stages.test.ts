// Each puzzle's stored way to gold. `npm run -s puzzles -- solve <id>` finds one again.
import { expect, test } from 'vitest';
import { spinner } from '../../../src/games/spinner';
import {
  boardOf,
  isAtRest,
  playShot,
  slipsOf,
  startRun,
  waitFor,
} from '../../../tools/puzzles/solution';
import solutions from './solutions.json';

const { ids } = spinner.stages;
const STAGES = await Promise.all(ids.map((id) => spinner.stages.load(id)));

test('there are four chapters of ten, each in its own waters, with all three goals', () => {
  for (const [chapter, waters] of ['lagoon', 'kelp', 'wreck', 'abyss'].entries()) {
    const files = STAGES.slice(10 * chapter, 10 * chapter + 10).map(({ file }) => file);
    expect(files.map((file) => file.waters)).toEqual(Array(10).fill(waters));
    expect(new Set(files.map(({ goal }) => goal)).size).toBe(3);
  }
  expect(Object.keys(solutions).toSorted()).toEqual(ids.toSorted());
});

test.each(STAGES)('$id earns gold by shots that leave room for error', async (stage) => {
  const run = startRun(await spinner.loadRules(stage));
  for (const shot of solutions[stage.id]) {
    // Only a motor's shots have a moment. The rest are fired at a blob that has stopped for good.
    expect(shot.wait !== undefined).toBe(stage.file.motor !== 0);
    if (shot.wait === undefined) {
      waitFor(run, shot);
      expect(isAtRest(run.state)).toBe(true);
    }
    const slipped = slipsOf(shot, 6).map((slip) => {
      const copy = run.fork();
      playShot(copy, slip);
      return boardOf(copy.state);
    });
    playShot(run, shot);
    expect(new Set(slipped)).toEqual(new Set([boardOf(run.state)]));
  }
  run.playUntil(run.seconds + 5);
  expect(run.report()).toMatchObject({ outcome: 'won', facts: { medal: 3 } });
});
