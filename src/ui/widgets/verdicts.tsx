// What the results say of a run's records and its challenge.
import type { VNode } from 'preact';
import { formatScore } from '../../platform/format';
import type { GameSession } from '../../session/game-session';
import { challengeLink } from '../../session/sharing';
import { CopyButton } from './copy-button';

/** `place` is the run's among the high scores, from 0. */
export function RecordBadges({ session, place }: { session: GameSession; place: number }): VNode {
  const { entry, isLongest } = session.ranking.newRecords;
  return (
    <>
      {place === 0 && Boolean(entry?.score) && <p class="badge record">New best score</p>}
      {isLongest && <p class="badge record">New longest time</p>}
    </>
  );
}

export function ChallengeVerdict({ session }: { session: GameSession }): VNode | null {
  const { beat } = session.options;
  const { score } = session.run.report();
  if (beat === null) return null;
  return (
    <p>
      {score > beat ? 'You beat' : 'You did not beat'} {formatScore(beat)}
      {session.ranking.isAided && score > beat && ', with help'}.
    </p>
  );
}

export function ShareButton({ session }: { session: GameSession }): VNode | null {
  if (session.mode.versus) return null;
  return <CopyButton label="Copy challenge" link={() => challengeLink(session)} />;
}
