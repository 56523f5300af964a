// What all of a game's screens have in common.
import type { ComponentChildren, VNode } from 'preact';
import { chime } from '../../../audio/menu-sounds';
import type { Commands } from '../../../input/commands';
import { scrubBy, step } from '../../../session/rewind';
import { TICKS_PER_SECOND } from '../../../sim/time';
import { Toolbar } from '../../hud/toolbar';
import { TouchControls } from '../../hud/touch-controls';
import type { Screen } from '../../screen';
import type { GameContext } from './context';

/** A screen spreads this, and adds its menus and commands. */
export function gameScreen({
  session,
  lab,
}: GameContext): Omit<Screen, 'render'> & Required<Pick<Screen, 'advance' | 'draw'>> {
  const { loaded, phase } = session;
  return {
    name: phase,
    title: loaded.game.title,
    session,
    loaded,
    hasRun: true,
    controls: { game: loaded.game, mode: session.mode },
    advance(seconds, endsAt) {
      session.advance(seconds, endsAt);
      lab.advance(seconds);
    },
    draw() {
      session.draw(lab.needsExactPicture);
      lab.draw();
    },
    interrupt: () => session.pause(),
    leave(isKept) {
      session.leave(isKept);
      lab.leave();
    },
  };
}

/** The lab's key, and while it is open those that move through time. */
export function labCommands({ session, services }: GameContext): Commands {
  const { isLabOpen, speaker } = services;
  const tune = (): void => {
    isLabOpen.value = !isLabOpen.value;
    chime(speaker);
  };
  if (!isLabOpen.value) return { tune };
  return {
    tune,
    backSecond: () => scrubBy(session, -TICKS_PER_SECOND),
    onSecond: () => scrubBy(session, TICKS_PER_SECOND),
    backTick: () => scrubBy(session, -1),
    step: () => step(session),
  };
}

/** Those of every screen that shows the player's own run. */
export function runCommands(context: GameContext): Commands {
  return { ...labCommands(context), camera: () => context.session.cameras.next() };
}

interface LayoutProps {
  context: GameContext;
  screen: Screen;
  /** For a screen with no menu to head it. */
  hasHiddenHeading?: boolean;
  /** The toolbar's first button. */
  button?: VNode;
  hud?: VNode;
  children?: ComponentChildren;
}

/** Every screen renders this, so that the HUD, the toolbar and the lab last from one to the next. */
export function GameLayout({
  context,
  screen,
  hasHiddenHeading,
  button,
  hud,
  children,
}: LayoutProps): VNode {
  const { session, services, lab } = context;
  const { game } = session.loaded;
  const isPointing = screen.inputMode === 'play' && game.controls.pointer;
  const isLocked = screen.isLocked || session.hasLeft.value;
  const isByTouch = services.devices.current.value === 'touch';
  return (
    <>
      <main class={`game ${screen.name} ${isPointing ? 'pointing' : ''}`} inert={isLocked}>
        {hasHiddenHeading && <h1 class="unseen">{game.title}</h1>}
        {screen.hasRun && isByTouch && <TouchControls session={session} />}
        {hud}
        {children}
        <Toolbar session={session} commands={screen.commands?.() ?? {}} button={button} />
      </main>
      {services.isLabOpen.value && lab.render(isLocked)}
    </>
  );
}
