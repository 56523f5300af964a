// The keyboard. Keys are physical, so a layout does not move them.
import { takesTyping } from './typing';
import { boundCommand, CONFIRM_KEYS, labCommand, menuCommand } from '../ui/navigation/commands';
import type { Host } from '../app/host';
import { PadKey } from '../ui/navigation/pad-menus';

const KEY = 'key:';

export function listenToKeys(host: Host): void {
  // In the capture phase, because lil-gui stops key events that start in its controls.
  const listen = (type: 'keydown' | 'keyup', listener: (event: KeyboardEvent) => void): void =>
    window.addEventListener(type, listener, { capture: true });
  let lastDown = '';
  listen('keydown', (event) => {
    lastDown = event.code;
    onKeyDown(host, event);
  });
  listen('keyup', (event) => {
    changeAction(host, event, false);
    if (event.key === 'Shift' && event.code === lastDown) host.remapping.hear(event.code);
  });

  const lookAway = (): void => {
    // The releases will go to another window.
    host.input.release(KEY);
    host.fingers.liftAll();
    host.router.interrupt();
  };
  window.addEventListener('blur', lookAway);
  document.addEventListener('visibilitychange', () => document.hidden && lookAway());
}

function onKeyDown(host: Host, event: KeyboardEvent): void {
  const { target, code, repeat } = event;
  const isFromPad = event instanceof PadKey;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (takesTyping(target)) {
    if (code === 'Escape') target.blur();
    return;
  }
  if (!isFromPad) host.use('keys');
  // Shift may be half of Shift+Tab, so a remapping hears it when it comes up alone.
  const isOffered = !isFromPad && !repeat && event.key !== 'Shift';
  if (isOffered && host.remapping.hear(code)) return event.preventDefault();
  const { session } = host.router;
  if (session?.screen !== 'playing' && worksLabControl(event)) return;
  const timeCommand = !isFromPad && labCommand(host, code);
  if (timeCommand) {
    event.preventDefault();
    return timeCommand();
  }
  const isAction =
    !isFromPad &&
    changeAction(host, event, true) &&
    !pressesButton(host, event) &&
    !session?.isReadingGuide;
  const isForMenu = isFromPad || (code.startsWith('Arrow') && session?.screen !== 'playing');
  const bound = isForMenu ? null : boundCommand(host, code, target);
  const command = bound ?? menuCommand(host, code, target);
  const isHeldEnter = repeat && CONFIRM_KEYS.includes(code);
  if (isAction || command || isHeldEnter) event.preventDefault();
  if (!repeat && !session?.isLocked) command?.();
}

/** Someone who has tabbed to a control of the lab needs its keys. */
function worksLabControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || !target.closest('.lab')) return false;
  return code === 'Space' || (code.startsWith('Arrow') && target.matches('select, [type="range"]'));
}

/** In a menu Space presses the focused button, unless the finger is still playing the game. */
function pressesButton({ router: { session } }: Host, { code, repeat }: KeyboardEvent): boolean {
  return code === 'Space' && !repeat && session?.screen !== 'playing' && !session?.hasJustEnded;
}

function changeAction(host: Host, event: KeyboardEvent, down: boolean): boolean {
  const { router, input } = host;
  const control = host.actions.find(({ keys }) => keys.includes(event.code));
  const isInPlay = router.screen === 'playing' || (host.isHeldInLab && event.code !== 'Space');
  if (control && down && !event.repeat && !control.player && isInPlay)
    router.session?.lab.yieldToPlayer();
  if (control && !event.repeat)
    input.change(KEY + event.code, control.action, down, event.timeStamp, control.player);
  // A key that comes up after its game has gone must not be held in the next one.
  else if (!control && !down) input.release(KEY + event.code);
  return control !== undefined;
}
