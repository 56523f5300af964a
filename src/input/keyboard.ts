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
/** They press no button, so the browser always has them. */
const BROWSER_KEYS = /^(Tab|F\d+)$/;
const TAKES_ARROWS = 'select, [type="range"], [role="application"]';
const LETTER = /^[\p{L}\p{N}]$/u;

export function listenToKeyboard(devices: Devices, target: InputTarget): void {
  // In the capture phase, because lil-gui stops key events that start in its controls.
  const listen = (type: 'keydown' | 'keyup', listener: (event: KeyboardEvent) => void): void =>
    window.addEventListener(type, listener, { capture: true });
  let lastDown = '';
  listen('keydown', (event) => {
    lastDown = event.code;
    // macOS sends no release for any key while Cmd is down.
    if (event.key === 'Meta') releaseKeys(devices);
    onKeyDown(devices, target, event);
  });
  listen('keyup', (event) => {
    onKeyUp(devices, event);
    if (event.key === 'Shift' && event.code === lastDown) devices.remapping?.hear(event.code);
  });
  // The browser's own menu, and a drag, take the releases without taking the focus.
  for (const type of ['contextmenu', 'dragstart'])
    window.addEventListener(type, (event) => event.defaultPrevented || releaseKeys(devices));
}

/** For when the releases will not come, as when the window loses the focus. */
export function releaseKeys({ input, presses }: Devices, prefix = ''): void {
  input.release(KEY + prefix);
  presses.forget(KEY + prefix);
}

function sourceOf(code: string): string {
  return `${KEY}${code}.`;
}

function onKeyDown(devices: Devices, target: InputTarget, event: KeyboardEvent): void {
  const { code, repeat } = event;
  const { screen } = target;
  const { presses } = devices;
  const source = sourceOf(code);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (takesTyping(event.target)) {
    if (!repeat) presses.claim(source);
    else if (!presses.owns(source)) event.preventDefault();
    if (code === 'Escape') event.target.blur();
    return;
  }
  devices.current.value = 'keys';
  // Shift may be half of Shift+Tab, so a remapping hears it when it comes up alone.
  if (!repeat && event.key !== 'Shift' && devices.remapping?.hear(code)) {
    presses.spend(source);
    return event.preventDefault();
  }

  const kind = devices.kindOf(code, screen, MENU_KEYS[code]);
  const isAdmitted = repeat ? presses.owns(source) : presses.begin(source, kind, event.timeStamp);
  if (isAdmitted && screen.inputMode !== 'play' && worksPanelControl(event)) return;
  const isAction = holdAction(devices, screen, event);
  const commands = commandsFor(devices, screen, code);
  if (!isAdmitted) {
    // Moving through time works no menu, and goes on across the pause that it brings.
    target.press({ code, commands: commands.filter(isTimeCommand), isRepeat: repeat });
    if (isAction || !BROWSER_KEYS.test(code)) event.preventDefault();
    return;
  }
  // The browser types the letter into the field that this moves the focus to.
  if (LETTER.test(event.key) && !repeat && target.press({ code, commands: ['type'] })) return;
  const isKept = isKeptFromBrowser(screen, event, isAction);
  if (target.press({ code, commands, isRepeat: repeat }) || isKept) event.preventDefault();
}

function onKeyUp(devices: Devices, event: KeyboardEvent): void {
  const { code, key, timeStamp } = event;
  const source = sourceOf(code);
  // Space presses a button as it comes up.
  if (code === 'Space' && !devices.presses.owns(source)) event.preventDefault();
  devices.input.release(source, timeStamp);
  devices.presses.end(source, timeStamp);
  if (key === 'Meta') releaseKeys(devices);
  // Windows sends one release for both Shift keys.
  if (key === 'Shift' && !event.shiftKey) releaseKeys(devices, 'Shift');
}

function commandsFor({ bindings }: Devices, screen: InputScreen, code: string): Command[] {
  const bound = bindings.commands(code, screen.controls);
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
  return code === 'Space' || (code.startsWith('Arrow') && target.matches(TAKES_ARROWS));
}

/** On any of a game's screens, so that a key can be held ahead of play. Returns whether it has an action. */
function holdAction(
  devices: Devices,
  screen: InputScreen,
  { code, repeat, timeStamp }: KeyboardEvent,
): boolean {
  const control = devices.actionsOn(screen).find(({ keys }) => keys.includes(code));
  if (!control || repeat) return control !== undefined;
  const { inputMode, session } = screen;
  const isInPlay = inputMode === 'play' || (inputMode === 'preview' && code !== 'Space');
  if (isInPlay && !control.player) session?.yieldToPlayer();
  devices.input.hold(sourceOf(code), control, timeStamp);
  return true;
}
