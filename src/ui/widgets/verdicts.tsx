// What the results say of a run's records and its challenge.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatPreciseTime } from '../../platform/format';
import { formatResult } from '../../save/scores';
import { judge } from '../../session/challenge';
import type { GameSession } from '../../session/game-session';
import { challengeLink, setupLink } from '../../session/sharing';
import { useServices } from '../services';
import { CopyButton } from './copy-button';
import type { Sending } from './send-run';

const VERDICTS = { beaten: 'You beat', matched: 'You matched', missed: 'You did not beat' };

/** `place` is the run's among the high scores, from 0. */
export function RecordBadges({ session, place }: { session: GameSession; place: number }): VNode {
  const { entry, isLongest } = session.ranking.newRecords;
  const { isStored } = useServices().save;
  if (entry && !isStored) return <p class="badge">Not saved yet</p>;
  return (
    <>
      {place === 0 && <p class="badge record">New best score</p>}
      {isLongest && <p class="badge record">New longest time</p>}
    </>
  );
}

export function ChallengeVerdict({ session }: { session: GameSession }): VNode | null {
  const { attempt, run, ranking } = session;
  if (!attempt?.challenge) return null;
  const { beat } = attempt.challenge;
  const target = formatResult(beat);
  if (!attempt.isOnChallengeTerms)
    return <p>This run had other terms than the challenge of {target}.</p>;
  if (attempt.rival) return attempt.rival.renderVerdict(run, ranking.isAided);
  const verdict = judge(run, beat);
  // The time is named only where it decides.
  const isTied = judge(run, { ...beat, seconds: undefined }) === 'matched';
  return (
    <p>
      {VERDICTS[verdict]} {target}
      {isTied && beat.seconds !== undefined && ` in ${formatPreciseTime(beat.seconds)}`}
      {ranking.isAided && verdict !== 'missed' && ', with help'}.
    </p>
  );
}

/** It copies a race, or else a link to watch. For a run that is too long for either, it then offers the file. */
export function ShareButton({ session }: { session: GameSession }): VNode | null {
  const services = useServices();
  const hasLink = !session.mode.twoPlayers && !session.next.isUnlinked;
  const challenge = hasLink && !session.history?.placements.length && challengeLink(session);
  const [saveFile, setSaveFile] = useState<(() => void) | null>(null);
  // Begun before any click, because Safari refuses the clipboard after a wait.
  const [sending] = useState(() => {
    const link = challenge || setupLink(session);
    return import('./send-run')
      .then(({ prepareSending }) => prepareSending(services, session, link))
      .catch((): Sending => ({ link }));
  });
  if (!hasLink && !session.history?.tape) return null;
  const save = (): void => {
    saveFile?.();
    setSaveFile(null);
  };
  return (
    <CopyButton
      label={challenge ? 'Copy challenge' : 'Copy link'}
      link={async () => {
        const { link, offerFile } = await sending;
        setSaveFile(() => offerFile?.() ?? null);
        return link;
      }}
      instead={saveFile && { label: 'Save file', press: save }}
    />
  );
}
