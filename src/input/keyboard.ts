// Turns keys into a game's actions and the host's commands. Keys are physical, so a layout does not
// move them.
import { isTimeCommand, type Command, type MenuCommand } from './commands';
import type { Devices } from './devices';
import { isInMenu, PANEL, type InputScreen, type InputTarget } from './target';
import { takesTyping } from './typing';

const KEY = 'key:';
const MENU_KEYS: Readonly<Record<string, MenuCommand>> = {
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Escape: 'back',
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

export function listenToKeyboard(devices: Devices, target: InputTarget): void {
  // In the capture phase, because lil-gui stops key events that start in its controls.
  const listen = (type: 'keydown' | 'keyup', listener: (event: KeyboardEvent) => void): void =>
    window.addEventListener(type, listener, { capture: true });
  let lastDown = '';
  listen('keydown', (event) => {
    lastDown = event.code;
    onKeyDown(devices, target, event);
  });
  listen('keyup', (event) => {
    changeAction(devices, target.screen, event, false);
    if (event.key === 'Shift' && event.code === lastDown) devices.remapping.hear(event.code);
  });
}

/** For when the window loses the focus, and the releases will go to another. */
export function releaseKeys({ input }: Devices): void {
  input.release(KEY);
}

function onKeyDown(devices: Devices, target: InputTarget, event: KeyboardEvent): void {
  const { code, repeat } = event;
  const { screen } = target;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (takesTyping(event.target)) {
    if (code === 'Escape') event.target.blur();
    return;
  }
  devices.current.value = 'keys';
  // Shift may be half of Shift+Tab, so a remapping hears it when it comes up alone.
  if (!repeat && event.key !== 'Shift' && devices.remapping.hear(code))
    return event.preventDefault();
  if (screen.inputMode !== 'play' && worksPanelControl(event)) return;

  const isAction = changeAction(devices, screen, event, true);
  const isKept = isKeptFromBrowser(screen, event, isAction);
  const commands = commandsFor(devices, screen, code);
  if (target.press({ code, commands, isRepeat: repeat }) || isKept) event.preventDefault();
}

function commandsFor({ bindings }: Devices, screen: InputScreen, code: string): Command[] {
  const bound = bindings.commands(code, screen.controls?.game);
  const menu = MENU_KEYS[code] ? [MENU_KEYS[code]] : [];
  // Outside play the arrows belong to the menus, whatever they are bound to.
  const isForMenu = code.startsWith('Arrow') && screen.inputMode !== 'play';
  return isForMenu ? [...bound.filter(isTimeCommand), ...menu] : [...bound, 'any', ...menu];
}

/** Whether the key must neither scroll nor press the focused button. */
function isKeptFromBrowser(screen: InputScreen, event: KeyboardEvent, isAction: boolean): boolean {
  const { code, repeat } = event;
  if (MENU_KEYS[code] === 'confirm') return repeat;
  if (code === 'Space' && screen.inputMode === 'guarded') return true;
  const pressesButton = code === 'Space' && !repeat && isInMenu(screen);
  return isAction && !pressesButton && screen.inputMode !== 'reading';
}

/** Someone who has tabbed to a control of a panel needs its keys. */
function worksPanelControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || !target.closest(PANEL)) return false;
  return code === 'Space' || (code.startsWith('Arrow') && target.matches('select, [type="range"]'));
}

/** Returns whether the key is one of the game's. */
function changeAction(
  devices: Devices,
  screen: InputScreen,
  { code, repeat, timeStamp }: KeyboardEvent,
  down: boolean,
): boolean {
  const control = devices.actionsOn(screen).find(({ keys }) => keys.includes(code));
  // A key that comes up after its game has gone must not be held in the next one.
  if (!control && !down) devices.input.release(KEY + code);
  if (!control || repeat) return control !== undefined;
  const { inputMode, session } = screen;
  const isInPlay = inputMode === 'play' || (inputMode === 'preview' && code !== 'Space');
  if (down && isInPlay && !control.player) session?.yieldToPlayer();
  devices.input.change(KEY + code, control.action, down, timeStamp, control.player);
  return true;
}
