import type { Point } from './math';

/** What one player does in one tick. Keys, the mouse, bots and programs all produce this. */
export interface Input<Action extends string = string> {
  held: Record<Action, boolean>;
  /** Went down since the last tick, even if it is already up again. */
  pressed: Record<Action, boolean>;
  /** Where on the field the player has pointed since the last tick, if anywhere. */
  pointer: Point | null;
}

export function emptyInput<Action extends string>(actions: readonly Action[]): Input<Action> {
  const none = (): Record<Action, boolean> =>
    Object.fromEntries(actions.map((action) => [action, false])) as Record<Action, boolean>;
  return { held: none(), pressed: none(), pointer: null };
}

export function hold<Action extends string>(
  input: Input<Action>,
  action: Action,
  down: boolean,
): void {
  if (down && !input.held[action]) input.pressed[action] = true;
  input.held[action] = down;
}

/** Call once a tick has seen the presses and the pointer. */
export function clearPresses(input: Input): void {
  for (const action in input.pressed) input.pressed[action] = false;
  input.pointer = null;
}
