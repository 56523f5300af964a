import type { VNode } from 'preact';
import type { Drawing } from '../../games/contract/game';
import { ControlsHelp } from '../widgets/controls-help';
import { Menu, type ScreenProps } from '../widgets/parts';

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

export function GuidePage({ host, session }: ScreenProps): VNode {
  return (
    <div class="veil">
      <section class="panel guide" role="dialog" aria-labelledby="guide-heading">
        <h1 id="guide-heading">How to play</h1>
        <dl>
          {session.loaded.presentation.guide?.map(({ title, text, drawing }) => (
            <div key={title}>
              <dt class="label">
                {drawing && <Picture {...drawing} />} {title}
              </dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
        <ControlsHelp host={host} />
        <Menu>
          <button onClick={() => session.showGuide(false)}>Back</button>
        </Menu>
      </section>
    </div>
  );
}
