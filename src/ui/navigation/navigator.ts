import {
  isTimeCommand,
  type Command,
  type Commands,
  type MenuCommand,
  type Press,
} from '../../input/commands';
import { isInMenu, type InputTarget } from '../../input/target';
import { takesTyping } from '../../input/typing';
import type { Screen } from '../screen';
import { allControls, focusedIn, menuItems, moveFocus } from './focus';
import { adjustFocused, focusNextRow } from './pad-focus';

/** The commands that a widget takes at the moment, such as while it has the focus. */
export type Claim = () => Commands | false;

/** A text field keeps these from the screen. */
const FIELD_COMMANDS: readonly Command[] = ['left', 'right', 'back'];
/** Enter already works these. */
const PRESSABLE = 'a, button, summary, .page :is(input, select)';

/** Hands each command to whatever takes it: a widget first, then the screen, then the arcade as a whole. */
export class Navigator implements InputTarget {
  readonly claims = new Set<Claim>();
  /** Since anybody touched a device. */
  idleSeconds = 0;
  /** What the commands do in a plain `Menu`. A screen picks from these. */
  readonly menu = {
    confirm: () => menuItems()[0]?.click(),
    up: () => this.stepFocus(menuItems(), -1),
    down: () => this.stepFocus(menuItems(), 1),
    left: () => this.stepFocus(menuItems(), -1),
    right: () => this.stepFocus(menuItems(), 1),
  } satisfies Commands;

  constructor(
    private readonly currentScreen: () => Screen,
    private readonly everywhere: Commands,
    private readonly onFocusMoved: () => void,
  ) {}

  get screen(): Screen {
    return this.currentScreen();
  }

  noteActivity(): void {
    this.idleSeconds = 0;
    this.screen.noteActivity?.();
  }

  press({ code, commands, isRepeat }: Press): boolean {
    for (const command of commands) {
      const handler = !this.isLeftToBrowser(command, code) && this.handlerOf(command);
      if (!handler) continue;
      if (!this.screen.isLocked && (!isRepeat || isTimeCommand(command))) handler();
      return true;
    }
    return false;
  }

  /** For a button that has no screen's commands at hand. */
  run(command: Command): void {
    this.handlerOf(command)?.();
  }

  pressByPad(command: MenuCommand): void {
    if (command === 'confirm') return this.confirmByPad();
    if (command === 'back') return this.backByPad();
    const step = command === 'right' || command === 'down' ? 1 : -1;
    if (command === 'up' || command === 'down') {
      if (focusNextRow(step)) this.onFocusMoved();
    } else if (!adjustFocused(step)) {
      const handler = this.handlerOf(command);
      if (handler) handler();
      else this.stepFocus(allControls(), step);
    }
  }

  scroll(pixels: number): void {
    for (const each of document.querySelectorAll('.page, .panel, [data-scrolls]'))
      each.scrollBy(0, pixels);
  }

  /** Whether the key is about to press the focused control. Space may restart from the main button alone. */
  private isLeftToBrowser(command: Command, code: string): boolean {
    const isOnControl = Boolean(document.activeElement?.matches(PRESSABLE));
    if (command === 'confirm') return isOnControl;
    if (command !== 'restart' || code !== 'Space' || !isOnControl) return false;
    const isOnMain = focusedIn(menuItems()) === 0 && !document.querySelector('dialog:modal');
    return isInMenu(this.screen) && !isOnMain;
  }

  private handlerOf(command: Command): (() => void) | undefined {
    for (const claim of this.claims) {
      const handler = (claim() || {})[command];
      if (handler) return handler;
    }
    if (takesTyping(document.activeElement) && FIELD_COMMANDS.includes(command)) return undefined;
    return this.screen.commands?.()[command] ?? this.everywhere[command];
  }

  private confirmByPad(): void {
    const controls = allControls();
    const focused = controls[focusedIn(controls)];
    if (focused) focused.click();
    else this.run('confirm');
  }

  private backByPad(): void {
    const dialog = document.querySelector<HTMLDialogElement>('dialog:modal');
    if (dialog) return dialog.close();
    const [handler, focused] = [this.handlerOf('back'), document.activeElement];
    if (takesTyping(focused)) focused.blur();
    handler?.();
  }

  private stepFocus(items: readonly HTMLElement[], step: number): void {
    if (moveFocus(items, step)) this.onFocusMoved();
  }
}
