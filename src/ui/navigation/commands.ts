// What a key or a pad button does on each screen, besides a game's own actions.
import { enterFullscreen } from '../../platform/display';
import { TICKS_PER_SECOND } from '../../sim/time';
import { menuItems, moveFocus, neighbour } from './focus';
import type { Host } from '../../app/host';
import type { Hall } from '../../hall/hall';
import type { Showcase } from '../../showcase/showcase';
import { COMMANDS, ownCommands } from '../../input/slots';
import type { GameSession } from '../../session/game-session';

export type Command = () => void;

export const CONFIRM_KEYS: readonly string[] = ['Enter', 'NumpadEnter'];

/** They act while the lab is open, and their keys repeat. */
export function labCommand({ router, bindings, isLabOpen }: Host, code: string): Command | null {
  if (!router.session || !isLabOpen || router.session.isLocked) return null;
  const { lab } = router.session;
  if (bindings.has(COMMANDS.backSecond, code)) return () => lab.scrubBy(-TICKS_PER_SECOND);
  if (bindings.has(COMMANDS.onSecond, code)) return () => lab.scrubBy(TICKS_PER_SECOND);
  if (bindings.has(COMMANDS.backTick, code)) return () => lab.scrubBy(-1);
  return bindings.has(COMMANDS.step, code) ? () => lab.step() : null;
}

/** Those that the player can remap. */
export function boundCommand(host: Host, code: string, target: EventTarget | null): Command | null {
  const { bindings, router } = host;
  const { session } = router;
  if (bindings.has(COMMANDS.mute, code)) return () => host.toggleMute();
  if (router.screen === 'showcase' && bindings.has(COMMANDS.fullscreen, code))
    return () => void enterFullscreen();
  if (!session) return null;
  const own = ownCommands(session.loaded.game);
  if (bindings.has(COMMANDS.tune, code)) return () => host.toggleLab();
  if (bindings.has(own.camera, code) && session.screen !== 'title')
    return () => session.cameras.next();
  if (session.lab.replay) return () => session.lab.endReplay();
  if (bindings.has(own.restart, code)) return () => session.requestRestart();
  if (bindings.has(COMMANDS.pause, code)) return backCommand(session, code);
  if (!bindings.has(own.pause, code)) return null;
  // A press that was meant as a pause must not land on the results.
  if (session.hasJustEnded) return () => {};
  const isOnOtherButton = menuItems()
    .slice(1)
    .some((item) => item === target);
  return isOnOtherButton ? null : backCommand(session, code);
}

/** Esc, Enter and the arrows, which always work the menus. A gamepad sends them too. */
export function menuCommand(host: Host, code: string, target: EventTarget | null): Command | null {
  const { place, session, screen } = host.router;
  if (place.kind === 'hall') return hallCommand(host, place.hall, code, target);
  if (place.kind === 'showcase') return showcaseCommand(place.showcase, code, target);
  if (session && code === 'Escape') return backCommand(session, code);
  if (screen === 'playing') return null;
  const confirms = CONFIRM_KEYS.includes(code) && !isOnControl(target);
  // There is no menu, so that the arrows are free to bend the prediction.
  if (session && host.isHeldInLab) return confirms ? () => session.resume() : null;
  const isPage = screen === 'stats' || screen === 'settings';
  const cancel = code === 'Escape' && document.querySelector<HTMLElement>('.confirmation button');
  if (cancel) return () => cancel.click();
  if (confirms || (isPage && code === 'Escape')) return () => menuItems()[0]?.click();
  // On pages for reading, the arrows scroll and work the controls.
  if (isPage || session?.isReadingGuide || session?.hasJustEnded) return null;

  const down = Number(code === 'ArrowDown') - Number(code === 'ArrowUp');
  if (down !== 0) return () => moveFocus(host, menuItems(), down);
  const right = rightward(code);
  // A flipper or a step that comes too late must not take Enter away from Resume.
  if (right === 0 || screen === 'paused') return null;
  const isOnGear = target instanceof Element && target.matches('.gear button');
  if (session?.screen === 'title' && !isOnGear) return () => stepMode(session, right);
  return () => moveFocus(host, menuItems(), right);
}

function rightward(code: string): number {
  return Number(code === 'ArrowRight') - Number(code === 'ArrowLeft');
}

function isOnControl(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('a, button, summary, .page :is(input, select)')
  );
}

function hallCommand(
  host: Host,
  { bays, chosen }: Hall,
  code: string,
  target: EventTarget | null,
): Command | null {
  if (CONFIRM_KEYS.includes(code) && !isOnControl(target))
    return () => document.querySelector<HTMLElement>('.hall .play')?.click();
  const down = Number(code === 'ArrowDown') - Number(code === 'ArrowUp');
  if (down !== 0) return () => moveFocus(host, menuItems(), down);
  const right = rightward(code);
  const { game } = neighbour(bays, chosen, right);
  return right === 0
    ? null
    : () => document.querySelector<HTMLElement>(`.cabinets [href="#/${game.id}"]`)?.focus();
}

function showcaseCommand(
  showcase: Showcase,
  code: string,
  target: EventTarget | null,
): Command | null {
  if (code === 'Escape') return () => location.assign('#/');
  return CONFIRM_KEYS.includes(code) && !isOnControl(target)
    ? () => showcase.requestHandOver()
    : null;
}

function backCommand(session: GameSession, code: string): Command | null {
  if (session.screen === 'playing') return () => session.pause();
  if (code === 'Escape' && session.lab.history?.isRewound)
    return () => session.lab.scrubTo(Infinity);
  if (session.screen === 'paused') return () => session.resume();
  if (code !== 'Escape') return null;
  if (session.isReadingGuide) return () => session.showGuide(false);
  return session.screen === 'over' ? () => session.quit() : () => location.assign('#/');
}

function stepMode(session: GameSession, step: number): void {
  const { modes } = session.loaded.game;
  const index = modes.findIndex((mode) => mode.id === session.options.mode);
  session.chooseMode(neighbour(modes, index, step).id);
}
