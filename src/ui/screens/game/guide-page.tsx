import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Drawing, Guide } from '../../../games/contract/game';
import type { GameSession } from '../../../session/game-session';
import '../../styles/guide.css';
import { ControlsHelp } from '../../widgets/controls-help';
import { Menu } from '../../widgets/menu';

interface Props {
  session: GameSession;
  back: () => void;
  onFailure: () => void;
}

function Picture({ rows, colours }: Drawing): VNode {
  return (
    <svg
      viewBox={`0 0 ${rows[0]?.length} ${rows.length}`}
      shape-rendering="crispEdges"
      aria-hidden="true"
    >
      {rows.flatMap((row, y) =>
        [...row].map(
          (mark, x) =>
            colours[mark] && (
              <rect key={`${x},${y}`} x={x} y={y} width="1" height="1" fill={colours[mark]} />
            ),
        ),
      )}
    </svg>
  );
}

export function GuidePage({ session, back, onFailure }: Props): VNode {
  const [guide, setGuide] = useState<Guide>([]);
  useLayoutEffect(
    () => void session.loaded.presentation.guide?.().then(setGuide, onFailure),
    [session],
  );
  return (
    <div class="veil">
      <section class="panel guide" role="dialog" aria-labelledby="guide-heading">
        <h1 id="guide-heading">How to play</h1>
        <div class="body" role="group" aria-labelledby="guide-heading" tabIndex={0} data-scrolls>
          <dl>
            {guide.map(({ title, text, drawing }) => (
              <div key={title}>
                <dt class="label">
                  {drawing && <Picture {...drawing} />} {title}
                </dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
          <ControlsHelp
            game={session.loaded.game}
            mode={session.mode}
            own={session.loaded.presentation.controls}
          />
        </div>
        <Menu>
          <button onClick={back}>Back</button>
        </Menu>
      </section>
    </div>
  );
}
