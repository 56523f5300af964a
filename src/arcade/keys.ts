// What each key does on each screen. Keys are physical, so a layout does not move them.
import { enterFullscreen } from '../platform/display';
import { takesTyping } from '../platform/typing';
import { itemAt } from '../sim/data';
import { TICKS_PER_SECOND } from '../sim/time';
import type { Host } from './host';
import type { Lobby } from './lobby';
import { MENU_SOUNDS } from './menu-sounds';
import type { Showcase } from './showcase';
import type { Visit } from './visit';

export const HOST_KEYS = {
  pause: ['Escape', 'KeyP'],
  mute: ['KeyM'],
  tune: ['KeyT'],
  camera: ['KeyC'],
  fullscreen: ['KeyF'],
  confirm: ['Enter', 'NumpadEnter'],
} satisfies Record<string, string[]>;

/** They act while the tuner is open, and repeat while they are held. */
export const LAB_KEYS = {
  backSecond: 'BracketLeft',
  onSecond: 'BracketRight',
  backTick: 'Comma',
  step: 'Period',
};

const KEY = 'key:';

export function listenToKeys(host: Host): void {
  // In the capture phase, because lil-gui stops key events that start in its controls.
  window.addEventListener('keydown', (event) => onKeyDown(host, event), { capture: true });
  window.addEventListener('keyup', (event) => changeAction(host, event, false), { capture: true });

  const lookAway = (): void => {
    // The releases will go to another window.
    host.input.release(KEY);
    const { visit, place } = host.flow;
    visit?.pause();
    if (place.kind === 'showcase') place.showcase.cancelHandOver();
  };
  window.addEventListener('blur', lookAway);
  document.addEventListener('visibilitychange', () => document.hidden && lookAway());
}

function onKeyDown(host: Host, event: KeyboardEvent): void {
  const { target, code } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (takesTyping(target)) {
    if (code === 'Escape') target.blur();
    return;
  }
  const { visit } = host.flow;
  if (visit?.screen !== 'playing' && worksTunerControl(event)) return;
  const timeCommand = visit && host.isTunerOpen && !visit.isLocked && labCommand(visit, code);
  if (timeCommand) {
    event.preventDefault();
    return timeCommand();
  }
  const isAction =
    changeAction(host, event, true) &&
    !pressesButton(host, event) &&
    !host.flow.visit?.isReadingGuide;
  const command = commandFor(host, event);
  const isHeldEnter = event.repeat && HOST_KEYS.confirm.includes(code);
  if (isAction || command || isHeldEnter) event.preventDefault();
  if (!event.repeat && !host.flow.visit?.isLocked) command?.();
}

/** Someone who has tabbed to a control of the tuner needs its keys. */
function worksTunerControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || !target.closest('.tuner')) return false;
  return code === 'Space' || (code.startsWith('Arrow') && target.matches('select, [type="range"]'));
}

function labCommand({ lab }: Visit, code: string): (() => void) | null {
  if (code === LAB_KEYS.backSecond) return () => lab.scrubBy(-TICKS_PER_SECOND);
  if (code === LAB_KEYS.onSecond) return () => lab.scrubBy(TICKS_PER_SECOND);
  if (code === LAB_KEYS.backTick) return () => lab.scrubBy(-1);
  return code === LAB_KEYS.step ? () => lab.step() : null;
}

/** In a menu Space presses the focused button, unless the finger is still playing the game. */
function pressesButton({ flow: { visit } }: Host, { code, repeat }: KeyboardEvent): boolean {
  return code === 'Space' && !repeat && visit?.screen !== 'playing' && !visit?.hasJustEnded;
}

function changeAction(host: Host, event: KeyboardEvent, down: boolean): boolean {
  const { flow, input } = host;
  const control = flow.actions.find(({ keys }) => keys.includes(event.code));
  const isInPlay = flow.screen === 'playing' || (host.isHeldInLab && event.code !== 'Space');
  if (control && down && !event.repeat && !control.player && isInPlay)
    flow.visit?.lab.yieldToPlayer();
  if (control && !event.repeat)
    input.change(KEY + event.code, control.action, down, event.timeStamp, control.player);
  // A key that comes up after its game has gone must not be held in the next one.
  else if (!control && !down) input.release(KEY + event.code);
  return control !== undefined;
}

function commandFor(host: Host, { code, target }: KeyboardEvent): (() => void) | null {
  const { visit } = host.flow;
  if (HOST_KEYS.mute.includes(code)) return () => host.toggleMute();
  const { place } = host.flow;
  const own =
    place.kind === 'hall'
      ? hallCommand(place.lobby, code, target)
      : place.kind === 'showcase'
        ? showcaseCommand(place.showcase, code, target)
        : null;
  if (own) return own;
  if (visit && HOST_KEYS.tune.includes(code)) return () => host.toggleTuner();
  if (visit?.cameras.chosen && visit.screen !== 'title' && HOST_KEYS.camera.includes(code))
    return () => visit.cameras.next();
  if (visit?.lab.replay) return () => visit.lab.endReplay();
  if (visit?.machine.game.controls.restartKeys.includes(code)) return () => visit.requestRestart();
  if (visit && HOST_KEYS.pause.includes(code)) return backCommand(visit, code);
  if (visit?.machine.game.controls.pauseKeys?.includes(code)) {
    // A press that was meant as a pause must not land on the results.
    if (visit.hasJustEnded) return () => {};
    const isOnOtherButton = menuItems()
      .slice(1)
      .some((item) => item === target);
    return isOnOtherButton ? null : backCommand(visit, code);
  }
  if (visit?.screen === 'playing') return null;
  // There is no menu, so that the arrows are free to bend the prediction.
  if (visit && host.isHeldInLab)
    return HOST_KEYS.confirm.includes(code) && !isOnButton(target) ? () => visit.resume() : null;
  if (host.flow.screen === 'stats' && code === 'Escape') return () => menuItems()[0]?.click();

  if (HOST_KEYS.confirm.includes(code))
    return isOnButton(target) ? null : () => menuItems()[0]?.click();
  if (visit?.hasJustEnded) return null;
  const down = Number(code === 'ArrowDown') - Number(code === 'ArrowUp');
  // On pages for reading, these keys scroll.
  const isReading = host.flow.screen === 'stats' || visit?.isReadingGuide;
  if (down !== 0 && !isReading) return () => moveFocus(host, down);
  const right = Number(code === 'ArrowRight') - Number(code === 'ArrowLeft');
  const isOnGear = target instanceof Element && target.matches('.gear button');
  if (right !== 0 && (!visit || isOnGear || visit.screen === 'over'))
    return () => moveFocus(host, right);
  if (right !== 0 && visit?.screen === 'title' && !visit.isReadingGuide)
    return () => stepMode(visit, right);
  return null;
}

function isOnButton(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('a, button');
}

function hallCommand(
  { bays, chosen }: Lobby,
  code: string,
  target: EventTarget | null,
): (() => void) | null {
  if (HOST_KEYS.confirm.includes(code) && !isOnButton(target))
    return () => document.querySelector<HTMLElement>('.hall .play')?.click();
  const right = Number(code === 'ArrowRight') - Number(code === 'ArrowLeft');
  const { game } = neighbour(bays, chosen, right);
  return right === 0
    ? null
    : () => document.querySelector<HTMLElement>(`.machines [href="#/${game.id}"]`)?.focus();
}

function showcaseCommand(
  showcase: Showcase,
  code: string,
  target: EventTarget | null,
): (() => void) | null {
  if (code === 'Escape') return () => location.assign('#/');
  if (HOST_KEYS.fullscreen.includes(code)) return () => void enterFullscreen();
  return HOST_KEYS.confirm.includes(code) && !isOnButton(target)
    ? () => showcase.requestHandOver()
    : null;
}

function backCommand(visit: Visit, code: string): (() => void) | null {
  if (visit.screen === 'playing') return () => visit.pause();
  if (code === 'Escape' && visit.lab.history?.isRewound) return () => visit.lab.scrubTo(Infinity);
  if (visit.screen === 'paused') return () => visit.resume();
  if (code !== 'Escape') return null;
  if (visit.isReadingGuide) return () => visit.showGuide(false);
  return visit.screen === 'over' ? () => visit.quit() : () => location.assign('#/');
}

/** The first is the screen's main action. */
function menuItems(): HTMLElement[] {
  return [
    ...document.querySelectorAll<HTMLElement>('.menu :is(a:not([tabindex="-1"]), button:enabled)'),
  ];
}

function neighbour<Item>(items: readonly Item[], index: number, step: number): Item {
  return itemAt(items, (index + step + items.length) % items.length);
}

function moveFocus(host: Host, step: number): void {
  const items = menuItems();
  if (items.length === 0) return;
  const index = items.findIndex((item) => item === document.activeElement);
  neighbour(items, Math.max(0, index), index < 0 ? 0 : step).focus();
  host.speaker.play(MENU_SOUNDS.move);
}

function stepMode(visit: Visit, step: number): void {
  const { modes } = visit.machine.game;
  const index = modes.findIndex((mode) => mode.id === visit.choice.mode);
  visit.chooseMode(neighbour(modes, index, step).id);
}
