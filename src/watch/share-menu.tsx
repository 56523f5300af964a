// The ways to take a recording away: as a link, a file, a photo or a clip.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { watchLink } from '../recordings/link';
import { raceLink, withRun } from '../session/race-links';
import { messageOf } from '../sim/checks';
import type { FilmKind } from '../ui/screens/game/context';
import { useServices } from '../ui/services';
import { CopyButton } from '../ui/widgets/copy-button';
import { Menu } from '../ui/widgets/menu';
import { saveRecording } from '../ui/widgets/send-run';
import type { Playback } from './playback';

interface Props {
  playback: Playback;
  close(): void;
  film(kind: FilmKind): void;
}

/** Each is null where it would be too long. */
interface Links {
  watch: string | null;
  race: string | null;
}

async function linksOf({ replayed, loaded, recording, contest }: Playback): Promise<Links> {
  const { result } = replayed;
  const made = await Promise.all([
    watchLink(recording),
    contest
      ? withRun(contest.link, recording)
      : raceLink({ ...loaded, stage: replayed.stage }, recording, result),
  ]);
  const [watch = null, race = null] = made.map((link) => (link?.fits ? link.address : null));
  return { watch, race };
}

export function ShareMenu({ playback, close, film }: Props): VNode | null {
  const services = useServices();
  const { recording, player } = playback.replayed;
  // Made before any click, because Safari lets the clipboard be written only at once.
  const [links, setLinks] = useState<Links>();
  useEffect(() => {
    linksOf(playback).then(setLinks, (error: unknown) => {
      services.notices.add(`No link could be made. ${messageOf(error)}`);
      setLinks({ watch: null, race: null });
    });
  }, [playback, services]);
  if (!playback.isSharing.value || !links) return null;
  const { watch, race } = links;
  return (
    <div class="veil" onClick={({ target, currentTarget }) => target === currentTarget && close()}>
      <section class="panel share-menu" role="dialog" aria-labelledby="share-heading">
        <h1 id="share-heading">Share this run</h1>
        <p>
          {watch
            ? 'The link holds the whole run, so nothing is uploaded.'
            : 'It is too long for a link. Send the file, which opens under Stats, with Open a recording.'}
        </p>
        <Menu>
          {watch && <CopyButton label="Copy link" link={() => watch} isMain />}
          {race && <CopyButton label="Copy challenge" link={() => race} />}
          <button
            class={watch ? 'minor' : ''}
            onClick={() => void saveRecording(services, recording)}
          >
            Save file
          </button>
          {player && (
            <>
              <button class="minor" onClick={() => film('photo')}>
                Photo
              </button>
              <button class="minor" onClick={() => film('clip')}>
                Save a clip
              </button>
            </>
          )}
          <button class="minor" onClick={close}>
            Close
          </button>
        </Menu>
      </section>
    </div>
  );
}
