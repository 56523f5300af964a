// What the keys, the mouse, a gamepad and fingers do in a game.

/** In the order of `MouseEvent.button`. */
export const MOUSE_BUTTONS = ['Click', 'Middle click', 'Right click'] as const;

export interface Control {
  action: string;
  label: string;
  /** Its own name, where several controls share a label. */
  name?: string;
  /** Physical keys, as `KeyboardEvent.code`. */
  keys: readonly string[];
  pad: readonly string[];
  /** The action that goes the other way. While keys hold both, only the later counts. */
  opposite?: string;
  /** The word on its touch button, if it has one. */
  touch?: string;
  /** Among four touch buttons, whether it is one of the two large ones. */
  isMain?: boolean;
  /** Whether it has a button in the toolbar, for the mouse. */
  isInToolbar?: boolean;
  /** A click presses the action, and does not hold it. */
  button?: (typeof MOUSE_BUTTONS)[number];
  /** 1 for the second person at the keyboard. */
  player?: number;
  /** The only mode that has it. */
  mode?: string;
}

/**
 * What a finger does away from the buttons. `halves` holds `left` or `right`, and pulls the stick back
 * while the HUD has a prompt. `aim` points, and presses `fire` as it lifts. `stick` is a floating stick.
 * `slide` points beside the body of kind `player`.
 */
export type TouchSurface = 'halves' | 'aim' | 'stick' | 'slide';

export interface Controls {
  /** `pads` names the one or two places for thumbs. A finger on a `stick` also `holds` an action, if one is named. */
  touch: { surface: TouchSurface; pads: readonly string[]; help: string; holds?: string };
  /** What the left stick does. */
  stick: string;
  actions: readonly Control[];
  /** Keys that the game has to spare for the host's commands. A mode in which an action has one goes without. */
  commandKeys?: Partial<Record<'restart' | 'pause', readonly string[]>>;
  /** The views that the camera key goes through, the default first. Their ids are stored. */
  cameras?: readonly { id: string; title: string }[];
  /** What moving the mouse does, in a game that uses it. */
  pointer?: string;
  /** Whether every control is dead for a second after a run, while the picture shows its end. */
  locksAtEnd?: boolean;
  /**
   * For a wide field: a tall picture shows it from its left edge, with its x running up. The view
   * follows `Frame.isTurned`, and the host turns a person's sticks and directions to match.
   */
  turnsUpright?: boolean;
}

/** In a picture that is narrower than this, turning makes a wide field larger. */
const TURNS_BELOW_ASPECT = 5 / 8;
/** A notice or a browser's bar that shortens the picture must not turn the field back. */
const STAYS_BELOW_ASPECT = 3 / 4;

export function isTurnedAt(
  { turnsUpright = false }: Controls,
  aspect: number,
  wasTurned = false,
): boolean {
  return turnsUpright && aspect < (wasTurned ? STAYS_BELOW_ASPECT : TURNS_BELOW_ASPECT);
}

export const LEFT: Control = {
  action: 'left',
  opposite: 'right',
  label: 'Left',
  keys: ['ArrowLeft', 'KeyA'],
  pad: ['PadLeft'],
};

export const RIGHT: Control = {
  action: 'right',
  opposite: 'left',
  label: 'Right',
  keys: ['ArrowRight', 'KeyD'],
  pad: ['PadRight'],
};

export const ARROWS_OR_WASD: readonly Control[] = [
  { action: 'up', opposite: 'down', label: 'Up', keys: ['ArrowUp', 'KeyW'], pad: ['PadUp'] },
  LEFT,
  { action: 'down', opposite: 'up', label: 'Down', keys: ['ArrowDown', 'KeyS'], pad: ['PadDown'] },
  RIGHT,
];
