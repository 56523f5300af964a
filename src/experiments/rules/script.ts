// The input that an experiment plays by itself, such as a flip or a shot.
import { hold, type Input } from '../../sim/input';
import { ticks } from '../../sim/time';
import type { Gesture } from './schema';

function isActive({ at, seconds = Infinity }: Gesture, tick: number): boolean {
  return tick >= ticks(at) && tick < ticks(at + seconds);
}

/** Sets each player's input for a tick, which is counted from the frozen moment. */
export function playScript(
  script: readonly Gesture[],
  tick: number,
  inputs: readonly Input[],
): void {
  if (script.length === 0) return;
  for (const [index, input] of inputs.entries()) {
    const active = script.filter((each) => each.player === index + 1 && isActive(each, tick));
    for (const action in input.held) {
      const isHeld = active.some((each) => each.hold === action);
      hold(input, action, isHeld);
    }
    const stick = active.findLast((each) => each.stick)?.stick;
    input.stick.x = stick?.x ?? 0;
    input.stick.y = stick?.y ?? 0;
    input.pointer = active.findLast((each) => each.pointer)?.pointer ?? null;
  }
}
