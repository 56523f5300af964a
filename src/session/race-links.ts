// The links that race a recording: a challenge link, with the recording beside its options.
import { modeOf } from '../games/contract/game';
import { addressOf, packRecording } from '../recordings/link';
import type { Recording, Result } from '../recordings/recording';
import { fittedTuning } from '../sim/knobs';
import { TICKS_PER_SECOND } from '../sim/time';
import type { GameCode } from './game-loader';
import { linkTo, withOptions, type Target } from './links';

type Played = Pick<GameCode, 'game' | 'stage' | 'rules'>;

/** As `targetOf` gives it for a run. */
export function targetIn({ score, against }: Result, ticks: number): Target {
  const seconds = Number((ticks / TICKS_PER_SECOND).toFixed(3));
  return against === undefined ? { score } : { score, against, seconds };
}

/** The plain challenge link of a recording. Null if no link could set the same terms. */
export function termsLink(
  { game, stage, rules }: Played,
  { setup, changes, ticks }: Recording,
  result: Result,
): string | null {
  const mode = modeOf(game, setup.mode);
  const hasLink = mode.id === setup.mode && (!mode.hasStages || stage?.id || stage?.own);
  if (!hasLink || mode.twoPlayers || setup.players || stage?.isPractice) return null;
  const tuning = { ...setup.tuning };
  for (const change of changes) {
    if (change.type === 'place' || (change.type === 'tune' && change.tick > 0)) return null;
    if (change.type === 'tune') tuning[change.knob] = change.value;
  }
  return linkTo(game, rules.knobs, {
    ...setup,
    stage: stage?.id ?? null,
    own: stage?.own,
    // Later rules may have other knobs.
    tuning: fittedTuning(rules.knobs, tuning),
    beat: targetIn(result, ticks),
  });
}

/** The whole address. `options` are added to those of its terms. */
export async function raceLink(
  played: Played,
  recording: Recording,
  result = recording.result,
  options: Record<string, string | null> = {},
): Promise<{ address: string; fits: boolean } | null> {
  const terms = termsLink(played, recording, result);
  return terms ? withRun(withOptions(terms, options), recording) : null;
}

/** The whole address of a link that is given the recording. */
export async function withRun(
  link: string,
  recording: Recording,
): Promise<{ address: string; fits: boolean }> {
  return addressOf(withOptions(link, { run: await packRecording(recording) }));
}
