import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { chime } from '../../../audio/menu-sounds';
import type { Drawing, Guide } from '../../../games/contract/game';
import type { GameSession } from '../../../session/game-session';
import type { Screen } from '../../screen';
import { useServices } from '../../services';
import { ControlsHelp } from '../../widgets/controls-help';
import { Menu } from '../../widgets/menu';
import { labCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';

export function guideScreen(context: GameContext): Screen {
  const { session, services } = context;
  const back = (): void => {
    chime(services.speaker);
    context.open(null);
  };
  return gameScreen(context, {
    inputMode: 'reading',
    commands: () => ({ ...labCommands(context), back, confirm: back }),
    menu: () => <GuidePage session={session} back={back} />,
  });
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

function GuidePage({ session, back }: { session: GameSession; back: () => void }): VNode {
  const { notices } = useServices();
  const [guide, setGuide] = useState<Guide>([]);
  useLayoutEffect(() => {
    session.loaded.presentation
      .guide?.()
      .then(setGuide, () =>
        notices.add('The guide could not be loaded. Check your connection and reload the page.'),
      );
  }, [session, notices]);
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
