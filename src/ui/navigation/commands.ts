// What a key or a pad button does on each screen, besides a game's own actions.
import { enterFullscreen } from '../../platform/display';
import { TICKS_PER_SECOND } from '../../sim/time';
import { menuItems, moveFocus, neighbour } from './focus';
import type { Host } from '../../app/host';
import type { Lobby } from '../../hall/hall';
import type { Showcase } from '../../showcase/showcase';
import { COMMANDS, ownCommands } from '../../input/slots';
import type { Visit } from '../../session/game-session';

export type Command = () => void;

export const CONFIRM_KEYS: readonly string[] = ['Enter', 'NumpadEnter'];

/** They act while the tuner is open, and their keys repeat. */
export function labCommand({ flow, bindings, isTunerOpen }: Host, code: string): Command | null {
  if (!flow.visit || !isTunerOpen || flow.visit.isLocked) return null;
  const { lab } = flow.visit;
  if (bindings.has(COMMANDS.backSecond, code)) return () => lab.scrubBy(-TICKS_PER_SECOND);
  if (bindings.has(COMMANDS.onSecond, code)) return () => lab.scrubBy(TICKS_PER_SECOND);
  if (bindings.has(COMMANDS.backTick, code)) return () => lab.scrubBy(-1);
  return bindings.has(COMMANDS.step, code) ? () => lab.step() : null;
}

/** Those that the player can remap. */
export function boundCommand(host: Host, code: string, target: EventTarget | null): Command | null {
  const { bindings, flow } = host;
  const { visit } = flow;
  if (bindings.has(COMMANDS.mute, code)) return () => host.toggleMute();
  if (flow.screen === 'showcase' && bindings.has(COMMANDS.fullscreen, code))
    return () => void enterFullscreen();
  if (!visit) return null;
  const own = ownCommands(visit.machine.game);
  if (bindings.has(COMMANDS.tune, code)) return () => host.toggleTuner();
  if (bindings.has(own.camera, code) && visit.screen !== 'title') return () => visit.cameras.next();
  if (visit.lab.replay) return () => visit.lab.endReplay();
  if (bindings.has(own.restart, code)) return () => visit.requestRestart();
  if (bindings.has(COMMANDS.pause, code)) return backCommand(visit, code);
  if (!bindings.has(own.pause, code)) return null;
  // A press that was meant as a pause must not land on the results.
  if (visit.hasJustEnded) return () => {};
  const isOnOtherButton = menuItems()
    .slice(1)
    .some((item) => item === target);
  return isOnOtherButton ? null : backCommand(visit, code);
}

/** Esc, Enter and the arrows, which always work the menus. A gamepad sends them too. */
export function menuCommand(host: Host, code: string, target: EventTarget | null): Command | null {
  const { place, visit, screen } = host.flow;
  if (place.kind === 'hall') return hallCommand(host, place.lobby, code, target);
  if (place.kind === 'showcase') return showcaseCommand(place.showcase, code, target);
  if (visit && code === 'Escape') return backCommand(visit, code);
  if (screen === 'playing') return null;
  const confirms = CONFIRM_KEYS.includes(code) && !isOnControl(target);
  // There is no menu, so that the arrows are free to bend the prediction.
  if (visit && host.isHeldInLab) return confirms ? () => visit.resume() : null;
  const isPage = screen === 'stats' || screen === 'settings';
  const cancel = code === 'Escape' && document.querySelector<HTMLElement>('.confirmation button');
  if (cancel) return () => cancel.click();
  if (confirms || (isPage && code === 'Escape')) return () => menuItems()[0]?.click();
  // On pages for reading, the arrows scroll and work the controls.
  if (isPage || visit?.isReadingGuide || visit?.hasJustEnded) return null;

  const down = Number(code === 'ArrowDown') - Number(code === 'ArrowUp');
  if (down !== 0) return () => moveFocus(host, menuItems(), down);
  const right = rightward(code);
  // A flipper or a step that comes too late must not take Enter away from Resume.
  if (right === 0 || screen === 'paused') return null;
  const isOnGear = target instanceof Element && target.matches('.gear button');
  if (visit?.screen === 'title' && !isOnGear) return () => stepMode(visit, right);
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
  { bays, chosen }: Lobby,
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
    : () => document.querySelector<HTMLElement>(`.machines [href="#/${game.id}"]`)?.focus();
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

function backCommand(visit: Visit, code: string): Command | null {
  if (visit.screen === 'playing') return () => visit.pause();
  if (code === 'Escape' && visit.lab.history?.isRewound) return () => visit.lab.scrubTo(Infinity);
  if (visit.screen === 'paused') return () => visit.resume();
  if (code !== 'Escape') return null;
  if (visit.isReadingGuide) return () => visit.showGuide(false);
  return visit.screen === 'over' ? () => visit.quit() : () => location.assign('#/');
}

function stepMode(visit: Visit, step: number): void {
  const { modes } = visit.machine.game;
  const index = modes.findIndex((mode) => mode.id === visit.choice.mode);
  visit.chooseMode(neighbour(modes, index, step).id);
}
