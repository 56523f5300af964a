import type { VNode } from 'preact';
import { titleOf } from '../../../session/game-loader';
import { shownRun } from '../../../session/rewind';
import { HudOverlay } from '../../hud/hud';
import { Toolbar } from '../../hud/toolbar';
import { TouchControls } from '../../hud/touch-controls';
import type { Screen } from '../../screen';
import type { GameContext } from './context';

/** What sets one of a game's screens apart. */
interface Parts extends Partial<Screen> {
  menu?(): VNode | false;
  /** The toolbar's first button. Its `key` stops it from passing the focus to the next screen's. */
  button?: VNode;
  hidesHud?: boolean;
  afterAdvance?(seconds: number): void;
  /** Once this is false, the usual screen is picked again. */
  lastsWhile?(): boolean;
}

/** A run's last sounds have this long to themselves. */
const QUIET_SECONDS = 2.5;

function playBetweenRuns({ session, services }: GameContext): void {
  const { presentation, presenter } = session.loaded;
  const hasEnded = session.phase === 'over' && presenter.clock.secondsOver > QUIET_SECONDS;
  if (presentation.attractTune && !session.replay.value && (hasEnded || session.phase === 'title'))
    services.speaker.keepPlaying(presentation.attractTune);
}

/** Adds what all of a game's screens have in common: the session, its picture, the HUD and the lab. */
export function gameScreen(context: GameContext, parts: Parts): Screen {
  const { session, lab, flight } = context;
  const { loaded, phase, mode } = session;
  const screen: Screen & Parts = {
    name: phase,
    title: titleOf(loaded),
    session,
    loaded,
    hasRun: phase !== 'title',
    controls: { game: loaded.game, mode },
    render: () => <GameLayout context={context} screen={screen} />,
    advance(seconds, endsAt) {
      session.advance(seconds, endsAt);
      lab.advance(seconds);
      parts.afterAdvance?.(seconds);
      if (parts.lastsWhile?.() === false) context.open(null);
      if (!flight || flight.hasLanded) return playBetweenRuns(context);
      flight.advance(seconds);
      // The hall's camera ends where the player's is.
      session.picture.titleShare = 0;
    },
    draw() {
      if (flight && !flight.hasLanded) return flight.draw();
      session.draw(lab.needsExactPicture);
      session.attempt?.rival?.draw(loaded, shownRun(session));
      lab.draw();
    },
    interrupt: () => session.pause(),
    suspend() {
      session.pause();
      flight?.land();
    },
    leave(isKept) {
      session.leave(isKept);
      lab.leave();
    },
    ...parts,
  };
  return screen;
}

/** It is the same component on every screen, so the HUD, the toolbar and the lab last from one to the next. */
function GameLayout({ context, screen }: { context: GameContext; screen: Screen & Parts }): VNode {
  const { session, services, lab } = context;
  const { game } = session.loaded;
  const { name, hasRun, inputMode, menu, button, hidesHud } = screen;
  const isInPlay = inputMode === 'play';
  const isLocked = screen.isLocked || session.hasLeft.value;
  return (
    <>
      <main
        class={`game ${name} ${isInPlay && game.controls.pointer ? 'pointing' : ''}`}
        inert={isLocked}
      >
        {!menu && !screen.isLocked && <h1 class="unseen">{titleOf(session.loaded)}</h1>}
        {hasRun && services.devices.current.value === 'touch' && (
          <TouchControls session={session} />
        )}
        <div class="game-grid">
          {hasRun && !hidesHud && (
            <HudOverlay session={session} showsPrompt={isInPlay}>
              {context.custom?.figures()}
            </HudOverlay>
          )}
          {menu?.()}
          <Toolbar
            session={session}
            commands={screen.commands?.() ?? {}}
            button={button}
            isPlain={screen.isCountingDown || hidesHud}
          />
        </div>
      </main>
      {services.isLabOpen.value && lab.render(isLocked)}
    </>
  );
}
