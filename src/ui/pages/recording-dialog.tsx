import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { download, type TextFile } from '../../platform/files';
import { recordingFile } from '../../recordings/file';
import { watchLink } from '../../recordings/link';
import { loadRecording } from '../../recordings/store';
import { messageOf } from '../../sim/checks';
import { useCommands } from '../navigation/use-commands';
import { CopyButton } from '../widgets/copy-button';
import { ignoreSecondClick } from '../widgets/second-click';

interface Props {
  /** Which run it is. */
  caption: string;
  game: string;
  recordingKey: string;
  onClose: () => void;
}

/** Both are made ahead, because Safari allows a copy only straight after a click. */
async function waysToSend(key: string): Promise<{ link: string | null; file: TextFile }> {
  const recording = await loadRecording(key);
  const [{ address, fits }, file] = await Promise.all([
    watchLink(recording),
    recordingFile(recording),
  ]);
  return { link: fits ? address : null, file };
}

/** What can be done with a record's recording. */
export function RecordingDialog({ caption, game, recordingKey, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [ways, setWays] = useState<Awaited<ReturnType<typeof waysToSend>> | null>(null);
  const [report, setReport] = useState('');
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    waysToSend(recordingKey).then(setWays, (error: unknown) => setReport(messageOf(error)));
  }, [recordingKey]);
  useCommands(() => ({ back: close }));
  const link = ways?.link;
  return (
    <dialog ref={dialog} class="panel signing recording" aria-label="Recording" onClose={onClose}>
      <p>{caption}</p>
      <div class="menu" onClickCapture={ignoreSecondClick}>
        <button onClick={() => location.assign(`#/watch?kept=${recordingKey}`)}>Watch</button>
        <a href={`#/${game}?kept=${recordingKey}`}>Race it</a>
        {link && <CopyButton label="Copy link" link={() => link} />}
        {ways && (
          <button class="minor" onClick={() => setReport(download(ways.file))}>
            Save file
          </button>
        )}
        <button class="minor" onClick={close}>
          Close
        </button>
      </div>
      <p role="status">
        {report || (ways && !link && 'This run is too long for a link. Send its file instead.')}
      </p>
    </dialog>
  );
}
