// The links that hand a run to someone else.
import { targetOf } from './challenge';
import { linkTo, presetOption, withOptions, type RunOptions } from './links';
import type { GameSession } from './game-session';

/** Without `?manual` and `?quality`, which are about this browser. */
function address({ loaded, options, next }: GameSession, changes: Partial<RunOptions>): string {
  const link = linkTo(loaded.game, loaded.rules.knobs, { ...options, ...changes });
  const preset = presetOption(next.presetName(changes.tuning ?? options.tuning));
  return location.origin + location.pathname + withOptions(link, { preset });
}

/** The mode, the stage, the seed of the run on screen, the gear, and the tuning as the panel shows it. */
export function setupLink(session: GameSession): string {
  const { phase, options, run } = session;
  const seed = phase === 'title' ? (options.seed ?? run.setup.seed) : run.setup.seed;
  return address(session, { seed, beat: null });
}

/** The run that has just ended, and its result to beat. Null if no link could set the same terms. */
export function challengeLink(session: GameSession): string | null {
  const { run, ranking } = session;
  if (ranking.hasMixedTerms || run.setup.players) return null;
  const tuning = ranking.firstTuning ?? run.tuning;
  return address(session, { seed: run.setup.seed, tuning, beat: targetOf(run) });
}
