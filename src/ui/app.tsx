import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Host } from '../app/host';
import type { Visit } from '../session/game-session';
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
import { Tuner } from '../lab/lab-panel';
import { useCode } from './use-code';

const loadOffice = (): Promise<typeof import('./pages/lazy-pages')> => import('./pages/lazy-pages');

interface AppProps {
  host: Host;
  /** Goes up with every change but that of a run's moving figures. */
  edition: number;
}

export function App({ host, edition }: AppProps): VNode {
  const { place, destination } = host.flow;
  return (
    <>
      {place.kind === 'loading' && <LoadingPage />}
      {place.kind === 'error' && <ErrorPage failure={place.failure} />}
      {place.kind === 'hall' && <HallMenu host={host} lobby={place.lobby} />}
      {place.kind === 'showcase' && <ShowcaseOverlay host={host} showcase={place.showcase} />}
      {(place.kind === 'stats' || place.kind === 'settings') && <OfficePage host={host} />}
      {place.kind === 'game' && <GameScreens host={host} visit={place.visit} edition={edition} />}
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
    const { place } = host.flow;
    location.replace(place.kind === 'settings' ? place.back : '#/');
  });
  return code ? <code.BackOffice host={host} /> : <LoadingPage />;
}

function GameScreens({ host, visit, edition }: AppProps & { visit: Visit }): VNode {
  const { screen, lab } = visit;
  const isPointing = screen === 'playing' && visit.machine.game.controls.pointer;
  const showsResults = screen === 'over' && !visit.isLocked && !lab.replay;
  // The same element is skipped, so that a moving score does not rebuild the toolbar.
  const toolbar = useMemo(() => <Toolbar host={host} visit={visit} />, [edition, visit]);
  return (
    <>
      <main class={`game ${screen} ${isPointing ? 'pointing' : ''}`} inert={visit.isLocked}>
        {(screen === 'playing' || host.isHeldInLab) && (
          <h1 class="unseen">{visit.machine.game.title}</h1>
        )}
        {screen !== 'title' && host.device === 'touch' && (
          <TouchControls host={host} visit={visit} />
        )}
        {visit.isReadingGuide && <GuidePage host={host} visit={visit} />}
        {screen === 'title' && !visit.isReadingGuide && <TitleScreen host={host} visit={visit} />}
        {screen !== 'title' && !lab.replay && <HudOverlay host={host} visit={visit} />}
        {screen === 'paused' && !host.isHeldInLab && <PauseScreen host={host} visit={visit} />}
        {showsResults && <ResultsScreen host={host} visit={visit} />}
        {lab.replay && <ReplayScreen host={host} visit={visit} replay={lab.replay} />}
        {toolbar}
      </main>
      {host.isTunerOpen && <Tuner host={host} visit={visit} />}
    </>
  );
}
