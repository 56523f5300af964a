// How bots and blind luck do on a puzzle.
import type { SpinnerRules } from '../../src/games/spinner/rules';
import { WIDEST_AIM } from '../../src/games/spinner/rules/gun';
import type { SpinnerState } from '../../src/games/spinner/rules/state';
import { DEGREE } from '../../src/sim/math';
import { between, seeded } from '../../src/sim/random';
import type { RunReport } from '../../src/sim/run';
import type { SkillName } from '../../src/sim/skills';
import { playShot, startRun } from './solution';

const LONGEST_RUN = 900;
const RANDOM_WAIT = { min: 0.2, max: 3 };

function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** The stages' limits were set on lower seeds. */
export const FRESH_SEEDS = {
  casual: seedsFrom(9001, 100),
  expert: seedsFrom(9001, 5),
  random: seedsFrom(9001, 1000),
};

function botRun(rules: SpinnerRules, skill: SkillName, seed: number): RunReport {
  const run = startRun(rules, seed);
  run.attachBot(skill);
  run.playUntil(LONGEST_RUN);
  return run.report();
}

export function finishRate(
  rules: SpinnerRules,
  skill: SkillName,
  seeds: readonly number[],
): number {
  return seeds.filter((seed) => botRun(rules, skill, seed).outcome === 'won').length / seeds.length;
}

/** Shots at any aim, after any short wait, and half of them swapped. `widest` is in degrees. */
export function randomGoldRate(
  rules: SpinnerRules,
  par: number,
  seeds: readonly number[],
  widest = WIDEST_AIM / DEGREE,
): number {
  const golds = seeds.filter((seed) => {
    const [run, random] = [startRun(rules), seeded(seed)];
    const { puzzle } = run.state as SpinnerState;
    for (let shot = 0; shot < par && !puzzle?.ending; shot++) {
      playShot(run, {
        aim: between(random, -widest, widest),
        swap: between(random, 0, 2) < 1,
        wait: between(random, RANDOM_WAIT.min, RANDOM_WAIT.max),
      });
    }
    return puzzle?.ending?.outcome === 'won';
  });
  return golds.length / seeds.length;
}
