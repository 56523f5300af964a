// The links that hand a run to someone else.
import { linkTo, type Choice } from './links';
import type { Visit } from './game-session';

/** Without `?manual` and `?quality`, which are about this browser. */
function address({ machine, choice }: Visit, changes: Partial<Choice>): string {
  const link = linkTo(machine.game, machine.rules.knobs, { ...choice, ...changes });
  return location.origin + location.pathname + link;
}

/** The mode, the seed of the run on screen, the gear, and the tuning as the panel shows it. */
export function setupLink(visit: Visit): string {
  const { screen, choice, run } = visit;
  const seed = screen === 'title' ? (choice.seed ?? run.setup.seed) : run.setup.seed;
  return address(visit, { seed, beat: null });
}

/** The run that has just ended, with the tuning that it ended with, and its score to beat. */
export function challengeLink(visit: Visit): string {
  const { run, lab } = visit;
  const tuning = lab.history?.playedTuning ?? run.tuning;
  return address(visit, { seed: run.setup.seed, tuning, beat: run.report().score });
}
