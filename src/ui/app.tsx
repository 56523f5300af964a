import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Host } from '../app/host';
import type { GameSession } from '../session/game-session';
import { GuidePage } from './screens/guide';
import { HallMenu } from '../hall/menu';
import { HudOverlay } from './hud/hud';
import { NoticeList } from './widgets/notice-list';
import { ErrorPage, LoadingPage } from './screens/pages';
import { PauseScreen } from './screens/pause';
import { ReplayScreen } from './screens/replay';
import { ResultsScreen } from './screens/results';
import { ShowcaseOverlay } from '../showcase/overlay';
import { TitleScreen } from './screens/title';
import { Toolbar } from './hud/toolbar';
import { TouchControls } from './hud/touch-controls';
import { LabPanel } from '../lab/lab-panel';
import { useCode } from './use-code';

const loadOffice = (): Promise<typeof import('./pages/lazy-pages')> => import('./pages/lazy-pages');

interface AppProps {
  host: Host;
  /** Goes up with every change but that of a run's moving figures. */
  edition: number;
}

export function App({ host, edition }: AppProps): VNode {
  const { place, destination } = host.router;
  return (
    <>
      {place.kind === 'loading' && <LoadingPage />}
      {place.kind === 'error' && <ErrorPage failure={place.failure} />}
      {place.kind === 'hall' && <HallMenu host={host} hall={place.hall} />}
      {place.kind === 'showcase' && <ShowcaseOverlay host={host} showcase={place.showcase} />}
      {(place.kind === 'stats' || place.kind === 'settings') && <OfficePage host={host} />}
      {place.kind === 'game' && (
        <GameScreens host={host} session={place.session} edition={edition} />
      )}
      {destination && place.kind !== 'loading' && (
        <p class="travelling" role="status">
          {destination} is loading…
        </p>
      )}
      <NoticeList notices={host.notices} />
    </>
  );
}

function OfficePage({ host }: { host: Host }): VNode {
  const code = useCode(loadOffice, () => {
    host.notices.add('That page could not be loaded. Check your connection and reload the page.');
    const { place } = host.router;
    location.replace(place.kind === 'settings' ? place.back : '#/');
  });
  return code ? <code.LazyPages host={host} /> : <LoadingPage />;
}

function GameScreens({ host, session, edition }: AppProps & { session: GameSession }): VNode {
  const { screen, lab } = session;
  const isPointing = screen === 'playing' && session.loaded.game.controls.pointer;
  const showsResults = screen === 'over' && !session.isLocked && !lab.replay;
  // The same element is skipped, so that a moving score does not rebuild the toolbar.
  const toolbar = useMemo(() => <Toolbar host={host} session={session} />, [edition, session]);
  return (
    <>
      <main class={`game ${screen} ${isPointing ? 'pointing' : ''}`} inert={session.isLocked}>
        {(screen === 'playing' || host.isHeldInLab) && (
          <h1 class="unseen">{session.loaded.game.title}</h1>
        )}
        {screen !== 'title' && host.device === 'touch' && (
          <TouchControls host={host} session={session} />
        )}
        {session.isReadingGuide && <GuidePage host={host} session={session} />}
        {screen === 'title' && !session.isReadingGuide && (
          <TitleScreen host={host} session={session} />
        )}
        {screen !== 'title' && !lab.replay && <HudOverlay host={host} session={session} />}
        {screen === 'paused' && !host.isHeldInLab && <PauseScreen host={host} session={session} />}
        {showsResults && <ResultsScreen host={host} session={session} />}
        {lab.replay && <ReplayScreen host={host} session={session} replay={lab.replay} />}
        {toolbar}
      </main>
      {host.isLabOpen && <LabPanel host={host} session={session} />}
    </>
  );
}
