import { itemAt } from './data';
import type { Point } from './math';

/** What one player does in one tick. Keys, the mouse, pads, fingers, bots and programs all produce this. */
export interface Input<Action extends string = string> {
  held: Record<Action, boolean>;
  /** Went down since the last tick, even if it is already up again. */
  pressed: Record<Action, boolean>;
  /** An analogue stick, with y up and no longer than 1. */
  stick: Point;
  /** Where on the field the player has pointed since the last tick, if anywhere. */
  pointer: Point | null;
}

export function emptyInput<Action extends string>(actions: readonly Action[]): Input<Action> {
  const none = (): Record<Action, boolean> =>
    Object.fromEntries(actions.map((action) => [action, false])) as Record<Action, boolean>;
  return { held: none(), pressed: none(), stick: { x: 0, y: 0 }, pointer: null };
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

const PLAYERS = 2;
/** A tick's input on record: the pointer's x and y, which are NaN for none, and each player's stick and buttons. */
export const INPUT_NUMBERS = 2 + 3 * PLAYERS;

/** Writes the record for one tick, at `index`. A player's number has two bits for each action. */
export function packInputs(inputs: readonly Input[], record: Float64Array, index: number): void {
  let at = index * INPUT_NUMBERS;
  const { pointer } = itemAt(inputs, 0);
  record[at++] = pointer?.x ?? NaN;
  record[at++] = pointer?.y ?? NaN;
  for (const { held, pressed, stick } of inputs) {
    record[at++] = stick.x;
    record[at++] = stick.y;
    let bits = 0;
    let shift = 0;
    for (const action in held) {
      bits |= (Number(held[action]) << shift++) | (Number(pressed[action]) << shift++);
    }
    record[at++] = bits;
  }
}

export function unpackInputs(inputs: readonly Input[], record: Float64Array, index: number): void {
  let at = index * INPUT_NUMBERS;
  const x = itemAt(record, at++);
  const y = itemAt(record, at++);
  itemAt(inputs, 0).pointer = Number.isNaN(x) ? null : { x, y };
  for (const { held, pressed, stick } of inputs) {
    stick.x = itemAt(record, at++);
    stick.y = itemAt(record, at++);
    let bits = itemAt(record, at++);
    for (const action in held) {
      held[action] = (bits & 1) !== 0;
      pressed[action] = (bits & 2) !== 0;
      bits >>= 2;
    }
  }
}
