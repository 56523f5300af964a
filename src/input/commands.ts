// What a press can ask of a screen, beside holding one of a game's actions.

/** Esc, Enter and the arrows, or B, A and the D-pad. They cannot be remapped. */
export type MenuCommand = 'confirm' | 'back' | 'up' | 'down' | 'left' | 'right';

/** They move through the run's time, and their keys repeat. */
const TIME_COMMANDS = ['backSecond', 'onSecond', 'backTick', 'step'] as const;

export type BoundCommand =
  | 'pause'
  | 'restart'
  | 'camera'
  | 'tune'
  | 'grab'
  | 'edit'
  | 'mute'
  | 'fullscreen'
  | (typeof TIME_COMMANDS)[number];

/** Buttons on the screen send these, and no key does. */
type ButtonCommand = 'askToRestart' | 'askToQuit' | 'photo';

/** A letter offers `type` before the commands that it is bound to. Every key or button offers `any` after them. */
export type Command = MenuCommand | BoundCommand | ButtonCommand | 'type' | 'any';

/** What each command does. One that is left out is not taken. */
export type Commands = Partial<Record<Command, () => void>>;

export interface Press {
  /** As `KeyboardEvent.code`, or a pad's button. */
  code: string;
  /** All that it may mean. The first that is taken is run. */
  commands: readonly Command[];
  isRepeat?: boolean;
}

export function isTimeCommand(command: Command): boolean {
  return TIME_COMMANDS.some((each) => each === command);
}
