import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatScore } from '../platform/format';
import { addressOf } from '../recordings/link';
import { playLink, readOwnStage } from '../session/own-stages';
import { messageOf } from '../sim/checks';
import { CopyButton } from '../ui/widgets/copy-button';
import { exportStage, nameOf, type EditorContext } from './context';
import { Dialog } from './dialog';

export function ShareDialog({
  context,
  onClose,
}: {
  context: EditorContext;
  onClose(): void;
}): VNode {
  const { game, editor } = context;
  const source = editor.source.value;
  const [link, setLink] = useState('');
  const [report, setReport] = useState('');
  const menu = useRef<HTMLDivElement>(null);
  // Made ahead, because Safari allows a copy only straight after a click.
  useEffect(() => {
    readOwnStage(game, source).then(
      (stage) => setLink(playLink(game, editor.mode, stage)),
      (error: unknown) => setReport(messageOf(error)),
    );
  }, [source]);
  useLayoutEffect(() => menu.current?.querySelector('button')?.focus(), [link]);
  const { address, fits } = addressOf(link);
  return (
    <Dialog title={`Share “${nameOf(source)}”`} onClose={onClose}>
      <p>
        The link carries all of it, as it is now. Whoever opens it can play it, or remix a copy of
        their own.
      </p>
      {link && (
        <>
          <input
            type="text"
            aria-label="Link"
            readOnly
            value={address}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="menu" ref={menu}>
            <CopyButton label="Copy link" isMain link={() => address} />
            <button onClick={() => setReport(exportStage(context, source))}>Export file</button>
            <a href={link}>Play for records</a>
          </div>
        </>
      )}
      <p role="status">
        {report ||
          (link &&
            `${formatScore(address.length)} characters.${fits ? '' : ' Some chat apps cut a link this long. If yours does, send the file.'}`)}
      </p>
    </Dialog>
  );
}
