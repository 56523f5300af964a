import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { modeOf } from '../games/contract/game';
import { COMMANDS } from '../input/slots';
import { enterFullscreen, isWindowed, keepAwake } from '../platform/display';
import { isKiosk } from '../platform/kiosk';
import { formatResult } from '../save/scores';
import { MuteButton, SoundHint, ToolbarButton } from '../ui/hud/toolbar';
import type { Screen } from '../ui/screen';
import { useServices } from '../ui/services';
import { useLive } from '../ui/use-live';
import { ControlsHelp } from '../ui/widgets/controls-help';
import { KeyHint, MENU_INPUTS, withKeys } from '../ui/widgets/keys';
import { keepFocus } from '../ui/widgets/menu';
import type { ShowcaseOptions } from './link';
import { QrCode } from './qr-code';
import type { Showcase } from './showcase';
import { cabinetArtOf } from '../hall/cabinet-art';

function goToHall(): void {
  location.assign('#/');
}

/** `takeOver` is called when the countdown has run out. */
export function showcaseScreen(
  showcase: Showcase,
  { hasCaptions }: ShowcaseOptions,
  takeOver: () => void,
): Screen {
  return {
    name: 'showcase',
    title: 'Showcase',
    hasRun: true,
    get loaded() {
      return showcase.loaded;
    },
    get inputMode() {
      return showcase.count === null ? 'menu' : 'guarded';
    },
    // A key that is down during the countdown counts when play begins.
    get controls() {
      const { game } = showcase.loaded;
      return showcase.count === null
        ? undefined
        : { game, mode: modeOf(game, showcase.run.setup.mode) };
    },
    render: () => <ShowcaseOverlay showcase={showcase} hasCaptions={hasCaptions} />,
    commands: () => ({
      confirm: () => showcase.requestHandOver(),
      back: goToHall,
      fullscreen: () => void enterFullscreen(),
    }),
    advance(seconds) {
      showcase.advance(seconds);
      if (showcase.count === 0) takeOver();
    },
    draw: () => showcase.draw(),
    interrupt: () => showcase.cancelHandOver(),
    noteActivity: () => showcase.noteActivity(),
    settle: () => showcase.sceneSearch,
    // A kiosk never leaves the showcase, so this does not wait for the end of fullscreen.
    mayReload: () => showcase.count === null,
  };
}

function leaveWithFullscreen(): () => void {
  const done = new AbortController();
  document.addEventListener('fullscreenchange', () => isWindowed() && goToHall(), {
    signal: done.signal,
  });
  return () => done.abort();
}

interface Props {
  showcase: Showcase;
  hasCaptions: boolean;
}

function ShowcaseOverlay({ showcase, hasCaptions }: Props): VNode {
  const { devices } = useServices();
  const { director, title, caption, count, run } = showcase;
  const { game, presentation } = showcase.loaded;
  const { score, isOver, showsPointer, offersFullscreen } = useLive(() => ({
    score: formatResult(run.rules.summary(run.state)),
    isOver: run.isOver,
    showsPointer: showcase.showsPointer,
    offersFullscreen: document.fullscreenEnabled && isWindowed(),
  }));
  useLayoutEffect(keepAwake, []);
  useLayoutEffect(leaveWithFullscreen, []);
  return (
    <main
      class={showsPointer ? 'game showcase' : 'game showcase still'}
      style={{ '--neon': (presentation.cabinetPrint ?? cabinetArtOf(game)).colours.neon }}
    >
      <div class="game-grid">
        {count === null && director.overlay?.(hasCaptions)}
        {count === null ? (
          <div class={hasCaptions ? 'lower-third' : 'lower-third bare'}>
            <div>
              <h1 key={title}>{title}</h1>
              {hasCaptions && <p key={caption}>{withKeys(caption, devices)}</p>}
            </div>
            <div class="invitation" onMouseDown={keepFocus}>
              {isKiosk() && <QrCode />}
              <p class="label">
                {run.skill} bot · {score}
              </p>
              <div class="menu">
                <button disabled={isOver} onClick={() => showcase.requestHandOver()}>
                  <KeyHint inputs={MENU_INPUTS.confirm} /> Take over
                </button>
              </div>
            </div>
          </div>
        ) : (
          <div class="get-ready" role="status">
            <p class="final-score" key={count}>
              {count}
            </p>
            <ControlsHelp game={game} mode={modeOf(game, run.setup.mode)} isBrief />
          </div>
        )}
        <nav class="toolbar" aria-label="Showcase" onMouseDown={keepFocus}>
          {offersFullscreen && (
            <ToolbarButton slot={COMMANDS.fullscreen} label="Fullscreen" press={enterFullscreen} />
          )}
          <MuteButton />
          <button onClick={goToHall}>
            <KeyHint inputs={MENU_INPUTS.back} /> Hall
          </button>
          <SoundHint />
        </nav>
      </div>
    </main>
  );
}
