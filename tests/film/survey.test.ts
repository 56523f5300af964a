import { describe, expect, it } from 'vitest';
import { footageOfHistory } from '../../src/film/clip/footage';
import { bestStart, STEP_TICKS, survey, type Survey } from '../../src/film/clip/survey';
import { sizeOf } from '../../src/film/shapes';
import { checkGame } from '../../src/games/catalogue';
import { hash } from '../../src/sim/data';
import { History } from '../../src/sim/history';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import type { SkillName } from '../../src/sim/skills';
import { Tape } from '../../src/sim/tape';
import { ticks } from '../../src/sim/time';

const game = checkGame('chomp');
const rules = await game.loadRules();

/** With `untapedFrom`, the history begins that many seconds in, as after the showcase. */
function play(bot: SkillName, seconds: number, untapedFrom = 0): History {
  const setup = { seed: 1, mode: game.modes[0].id, tuning: defaultTuning(rules.knobs) };
  const run = new Run(rules, setup, bot);
  run.playUntil(untapedFrom);
  const history = new History(run, untapedFrom ? null : new Tape(run));
  while (!run.isOver && run.seconds < seconds) history.tick();
  return history;
}

const footageOf = (history: History): ReturnType<typeof footageOfHistory> =>
  footageOfHistory({ game, rules, stage: null }, history);

function surveyOf(history: History): Survey {
  const work = survey(footageOf(history), []);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

describe('the best ten seconds', () => {
  const quiet = Array<number>(200).fill(0);

  it('lead up to a lone moment, and go on after it', () => {
    const into = 120 - bestStart(quiet.with(120, 5), 40);
    expect(into).toBeGreaterThan(20);
    expect(into).toBeLessThanOrEqual(32);
  });

  it('prefer a busy stretch to one larger moment', () => {
    const start = bestStart(quiet.with(20, 6).with(130, 3).with(140, 3).with(150, 3), 40);
    expect(start).toBeLessThan(130);
    expect(start + 40).toBeGreaterThan(150);
  });

  it('keep within the run', () => {
    expect(bestStart(quiet.with(199, 5), 40)).toBe(160);
    expect(bestStart(quiet.with(0, 5), 40)).toBe(0);
  });

  it('of a real run hold more of its good moments than most do, and leave it alone', () => {
    const history = play('expert', 600);
    const before = hash(history.run.state);
    const { best, length, interest } = surveyOf(history);
    const goodFrom = (step: number): number =>
      history.landmarks.filter(({ tick, tone }) => {
        const into = tick / STEP_TICKS - step;
        return tone === 'good' && into > 0 && into <= length;
      }).length;
    const counts = interest.slice(length).map((_, step) => goodFrom(step));
    expect(length * STEP_TICKS).toBe(ticks(10));
    expect(goodFrom(best)).toBeGreaterThan(counts.toSorted((a, b) => a - b)[counts.length >> 1]!);
    expect(interest.length * STEP_TICKS).toBeGreaterThan(history.end + ticks(1));
    expect(hash(history.run.state)).toBe(before);
  });

  it('are the whole of a shorter run, and never nothing', () => {
    expect(surveyOf(play('expert', 3))).toMatchObject({ best: 0, length: ticks(3) / STEP_TICKS });
    expect(surveyOf(play('expert', 0)).length).toBeGreaterThan(0);
  });
});

it.each([0, 5])('footage from %i s in plays to the run’s own end, and holds there', (from) => {
  const history = play('expert', 20, from);
  const footage = footageOf(history);
  const copy = footage.open(ticks(12));
  for (let tick = 0; tick < ticks(10); tick++) copy.tick();
  expect([footage.start, footage.end]).toEqual([ticks(from), ticks(20)]);
  expect(hash(copy.run.state)).toBe(hash(history.run.state));
});

it('a size has its long side, and even sides', () => {
  expect(sizeOf(16 / 9, 3840)).toEqual({ width: 3840, height: 2160 });
  expect(sizeOf(9 / 16, 1280)).toEqual({ width: 720, height: 1280 });
  expect(sizeOf(390 / 844, 1920)).toEqual({ width: 888, height: 1920 });
});
