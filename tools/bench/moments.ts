// Finds each game's busiest moment, by playing its rules.
import type { Page } from '@playwright/test';
import { modesLike, type Game } from '../../src/games/contract/game';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';

export interface Moment {
  game: string;
  mode: string;
  stage?: string;
  seed: number;
  seconds: number;
}

export const MOMENT_SECONDS = 5;
/** The play before a moment warms the compiler up. */
export const LEAD_SECONDS = 20;
const SEARCHED_SECONDS = 240;

/** Of those that the game's default rules play. */
export function hardestMode(game: Game): string {
  const [first] = game.modes;
  return (modesLike(game, first).findLast(({ twoPlayers }) => !twoPlayers) ?? first).id;
}

/** The stretch with the most events and bodies, in the expert's games of the hardest solo mode, or the stage's. */
export async function busiestMoment(game: Game, stage?: string): Promise<Moment> {
  const rules = await game.loadRules(stage);
  const isOwnMode = stage !== undefined && !game.modes[0].hasStages;
  const mode =
    (isOwnMode && game.modes.find(({ hasStages }) => hasStages)?.id) || hardestMode(game);
  let best = { activity: 0, seed: 0, seconds: 0 };
  for (let seed = 1, left = SEARCHED_SECONDS; left > 0; seed++) {
    const run = new Run(rules, { seed, mode, tuning: defaultTuning(rules.knobs) }, 'expert');
    const bySecond: number[] = [];
    for (; left > 0 && !run.isOver; left--) {
      let events = 0;
      run.playUntil(bySecond.length + 1, () => events++);
      bySecond.push(events + rules.bodies(run.state).length);
      const seconds = bySecond.length - MOMENT_SECONDS;
      const activity = bySecond.slice(-MOMENT_SECONDS).reduce((sum, each) => sum + each);
      if (seconds >= LEAD_SECONDS && !run.isOver && activity > best.activity)
        best = { activity, seed, seconds };
    }
  }
  if (best.activity === 0) throw new Error(`No game of ${game.id} lasted ${LEAD_SECONDS} s.`);
  return { game: game.id, mode, stage, seed: best.seed, seconds: best.seconds };
}

/** Starts the moment's run in the page, and goes to `lead` seconds before it without drawing. */
export function playUpTo(page: Page, moment: Moment, lead = 0): Promise<void> {
  return page.evaluate(
    async ({ game, mode, stage, seed, seconds }) => {
      // The first release refuses the option, even if it is undefined.
      await window.arcade.play(game, { mode, seed, bot: 'expert', ...(stage && { stage }) });
      await window.arcade.advance(seconds);
    },
    { ...moment, seconds: moment.seconds - lead },
  );
}

/** Waits out the opening flight. */
export function arriveInHall(page: Page): Promise<void> {
  return page.evaluate(() => window.arcade.advance(5));
}
