// All that the devices know of the screens above them.
import type { Game, Mode, Presentation } from '../games/contract/game';
import type { View } from '../render/view';
import type { Rules } from '../sim/rules';
import type { Run } from '../sim/run';
import type { MenuCommand, Press } from './commands';

/** Marks a panel that lies over the game, and has the pointer and some keys to itself. */
export const PANEL = '[data-panel]';

/**
 * - `play`: every device plays the game.
 * - `guarded`: no menu is up, and the game's keys may be held ahead of play.
 * - `preview`: a pause in which the game's keys show what they would do.
 * - `reading`: the game's keys are left to the browser, for scrolling.
 */
type InputMode = 'menu' | 'play' | 'guarded' | 'preview' | 'reading';

/** A game that can be pointed at and touched. */
export interface PlayedGame {
  readonly loaded: { game: Game; rules: Rules; presentation: Presentation; view: View };
  readonly mode: Mode;
  readonly run: Run;
  /** As `Controls.turnsUpright` has it, in the picture's present shape. */
  readonly isTurned: boolean;
  /** Called before a person's press is passed on. */
  yieldToPlayer(): void;
}

export interface InputScreen {
  readonly name: string;
  /** `menu`, if it is left out. */
  readonly inputMode?: InputMode;
  /** Play is about to begin, so fingers may take their places. */
  readonly isCountingDown?: boolean;
  /** No command is run. */
  readonly isLocked?: boolean;
  /** Whose actions the keys and buttons hold. */
  readonly controls?: { game: Game; mode: Mode };
  readonly session?: PlayedGame;
  /** The player cannot play: the window or a gamepad has gone. */
  interrupt?(): void;
  /** Somebody has touched a device. */
  noteActivity?(): void;
  /** Any key, click, touch or pad button, besides whatever else it does. */
  notePress?(): void;
}

export interface InputTarget {
  readonly screen: InputScreen;
  /** Somebody has touched a device. */
  noteActivity(): void;
  /** Returns whether any of its commands was taken. */
  press(press: Press): boolean;
  /** For a gamepad, which must also do what the browser does for keys. */
  pressByPad(command: MenuCommand): void;
  /** `pixels` is downward. */
  scroll(pixels: number): void;
}

export function isInMenu({ inputMode }: InputScreen): boolean {
  return inputMode !== 'play' && inputMode !== 'guarded';
}
