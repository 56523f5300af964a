import { afterEach, expect, test, vi } from 'vitest';
import { hud } from '../../../src/games/pinball/hud';
import { TableRun } from '../../../src/games/pinball/rules/check/table-run';
import { presetsOf } from '../../../src/games/pinball/rules/presets';
import { PinballStepper } from '../../../src/games/pinball/rules/stepper';
import {
  findSkillPulls,
  PULLS,
  storedSkillPulls,
} from '../../../src/games/pinball/rules/three-ball/skill-pulls';
import { objectiveOf } from '../../../src/games/pinball/rules/three-ball/objective';
import { Objectives } from '../../../src/games/pinball/skill-hint';
import { COLUMNS, widthOf } from '../../../src/games/pinball/view/display/dots';
import { SMALL } from '../../../src/games/pinball/view/display/font';
import { builtInTable, PinballRun } from '../../../tools/soak/pinball-run';
import { astro } from './table';

const objectives = new Objectives(astro);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function onPlunger(tune, lane, seed = 1) {
  const game = new PinballRun({ seed, mode: 'three-ball', tune });
  game.state.threeBall.turn.skillShot = lane;
  return game;
}

const hintOf = ({ state, run }) => objectives.of(state, run.tuning);
const tuningOf = (preset) => presetsOf(6.5).find(({ name }) => name === preset).tuning;

test.each([
  ['Real table', 15],
  ['Moon', 15],
  // Its bounces are so wild that no pull is sure.
  ['Superball', 8],
])('on %s the hinted pull makes the skill shot at least %d times in 18', async (preset, least) => {
  const games = Array.from({ length: 18 }, (_, index) =>
    onPlunger(tuningOf(preset), index % 3, 1000 + index),
  );
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  expect(hintOf(games[0])).toMatchObject({ call: 'Into lane S' });
  await vi.runAllTimersAsync();
  const made = games.filter((game) => {
    const { pull, words } = PULLS.find((each) => each.pull === hintOf(game).pull);
    expect(hud(objectives, game.state, game.run.tuning).objective.text).toContain(words);
    game.hold('plunge').play(pull).hold('plunge', false);
    return game.play(15, () => game.state.threeBall.turn.skillShot === null).saw('skillShot')
      .length;
  });
  expect(made.length).toBeGreaterThanOrEqual(least);
});

test('the stored pulls are those that the search finds, a few ticks at a time', () => {
  const step = vi.spyOn(PinballStepper.prototype, 'step');
  const search = findSkillPulls(astro, new PinballRun().run.tuning);
  let [result, most] = [{}, 0];
  while (!result.done) {
    step.mockClear();
    result = search.next();
    most = Math.max(most, step.mock.calls.length);
  }
  expect(result.value).toEqual(storedSkillPulls(astro));
  expect(most).toBeLessThanOrEqual(30);
});

test('while a slider is dragged nothing is searched, and no outdated pull is shown', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const step = vi.spyOn(PinballStepper.prototype, 'step');
  const game = onPlunger({}, 1);
  expect(hintOf(game).call).toBe('Plunge all the way');
  for (let frame = 0; frame < 60; frame++) {
    game.run.tuning.gravity += 0.01;
    expect(hintOf(game).pull).toBeUndefined();
    await vi.advanceTimersByTimeAsync(16);
  }
  expect(step).not.toHaveBeenCalled();
  await vi.runAllTimersAsync();
  expect(hintOf(game).pull).toBeDefined();
});

test('the words for each pull fit the display', () => {
  for (const { words } of PULLS) {
    expect(widthOf(`Plunge ${words}`, SMALL), words).toBeLessThanOrEqual(COLUMNS);
  }
});

test('the way to a special, which is kept between frames, is always what the rules would work out', () => {
  const boardwalk = builtInTable('boardwalk');
  const kept = new Objectives(boardwalk.table);
  const calls = new Set();
  for (const mode of ['one-ball', 'three-ball']) {
    const { run } = new TableRun(boardwalk, { seed: 1, mode, bot: 'casual' });
    while (run.seconds < 90 && !run.isOver) {
      run.playUntil(run.seconds + 0.1);
      const fresh = objectiveOf(boardwalk.table, run.state);
      if (fresh?.kind === 'skill') continue;
      expect(kept.of(run.state, run.tuning)).toEqual(fresh);
      calls.add(`${fresh?.title} ${fresh?.steps?.made}`);
    }
  }
  expect(calls.size).toBeGreaterThan(5);
});
