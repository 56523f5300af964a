import type { VNode } from 'preact';
import { chime } from '../../../audio/menu-sounds';
import type { Screen } from '../../screen';
import { useCode } from '../../use-code';
import { labCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';

const loadPage = (): Promise<typeof import('./guide-page')> => import('./guide-page');

/** Its code is fetched when it is opened, as its words are. */
function LazyPage({ context, back }: { context: GameContext; back: () => void }): VNode | null {
  const { session, services } = context;
  const tell = (): void =>
    services.notices.add(
      'The guide could not be loaded. Check your connection and reload the page.',
    );
  const code = useCode(loadPage, () => {
    tell();
    back();
  });
  return code && <code.GuidePage session={session} back={back} onFailure={tell} />;
}

export function guideScreen(context: GameContext): Screen {
  const { services } = context;
  const back = (): void => {
    chime(services.speaker);
    context.open(null);
  };
  return gameScreen(context, {
    inputMode: 'reading',
    commands: () => ({ ...labCommands(context), back, confirm: back }),
    menu: () => <LazyPage context={context} back={back} />,
  });
}
