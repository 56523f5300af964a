// Handing a run to someone else, as a link or a file. It is fetched when a run has ended.
import { download } from '../../platform/files';
import { recordingFile } from '../../recordings/file';
import { watchLink } from '../../recordings/link';
import { recordingOf, type Recording } from '../../recordings/recording';
import { keepForNow } from '../../recordings/store';
import type { GameSession } from '../../session/game-session';
import { presetOption } from '../../session/links';
import { raceLink } from '../../session/race-links';
import { withSeries } from '../../session/share-run';
import { messageOf } from '../../sim/checks';
import type { Rules } from '../../sim/rules';
import type { Services } from '../services';

const TOO_LONG =
  'This run is too long for a link, so the one that is copied has no recording. Choose Save file, and send that too.';

export interface Sending {
  link: string;
  /** Set if the run does not fit in the link. It says so, and returns what saves the file. */
  offerFile?(): () => void;
}

export async function recordingIn({ loaded, attempt }: GameSession): Promise<Recording | null> {
  if (attempt?.history.tape?.missing) await attempt.storedTape?.busy;
  return attempt && recordingOf(loaded, attempt.history);
}

/** A race where the run's terms allow one, or else a link to watch it. `plain` is the link without the recording. */
export async function prepareSending(
  services: Services,
  session: GameSession,
  plain: string,
): Promise<Sending> {
  const { loaded, next, ranking, run } = session;
  const recording = await recordingIn(session);
  if (!recording) return { link: plain };
  const preset = presetOption(next.presetName(ranking.firstTuning ?? run.tuning));
  const race =
    !ranking.hasMixedTerms && (await raceLink(loaded, recording, recording.result, { preset }));
  const { address, fits } = race || (await watchLink(recording));
  if (fits) return { link: address };
  return {
    // No link opens a program's own stage, so this leads to where the file is opened.
    link: next.isUnlinked ? address.replace(/\?run=.*/, '') : plain,
    offerFile() {
      services.notices.add(TOO_LONG);
      return () => {
        services.notices.dismiss(TOO_LONG);
        void saveRecording(services, recording, loaded.rules);
      };
    },
  };
}

/** Given the `rules`, it is first played for the trace that a file holds. */
export async function saveRecording(
  { notices }: Services,
  recording: Recording,
  rules?: Rules,
): Promise<void> {
  try {
    notices.add(
      download(await recordingFile(rules ? await withSeries(recording, rules) : recording)),
    );
  } catch (error) {
    notices.add(`The recording could not be saved. ${messageOf(error)}`);
  }
}

/** Leaves the results, to watch their run from its start. */
export async function watchOwnRun(session: GameSession): Promise<void> {
  const recording = await recordingIn(session);
  const key = recording && (await keepForNow(recording));
  if (key && !session.hasLeft.value) location.assign(`#/watch?kept=${key}`);
}
