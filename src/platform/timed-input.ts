import { hold, type Input } from '../sim/input';
import type { Point } from '../sim/math';

interface Change {
  source: string;
  action: string;
  down: boolean;
  time: number;
}

interface Pointing {
  at: Point;
  time: number;
}

/**
 * Presses, releases and pointing, each kept until the tick that its timestamp falls in. A source
 * is one key or other means of holding an action, which stays held while any source holds it.
 */
export class TimedInput {
  private readonly waiting: (Change | Pointing)[] = [];
  private readonly actionsBySource = new Map<string, string>();

  change(source: string, action: string, down: boolean, time: number): void {
    this.waiting.push({ source, action, down, time });
  }

  point(at: Point, time: number): void {
    this.waiting.push({ at, time });
  }

  /** Gives `input` everything that happened up to `time`, for one tick. */
  deliver(input: Input, time: number): void {
    for (let next = this.waiting[0]; next && next.time <= time; next = this.waiting[0]) {
      // A move after a click waits a tick, so that the click keeps its own place.
      if ('at' in next && Object.values(input.pressed).includes(true)) return;
      this.waiting.shift();
      this.apply(next, input);
    }
  }

  /**
   * For a run that starts or resumes: what is held and where the pointer is now count, and what was
   * tapped does not.
   */
  settle(input: Input): void {
    for (const next of this.waiting.splice(0)) this.apply(next, input);
    for (const action in input.held) input.held[action] = this.isHeld(action);
    for (const action in input.pressed) input.pressed[action] = false;
  }

  /** Lets go of every source whose name starts with `prefix`. */
  release(prefix = ''): void {
    const held = [
      ...this.actionsBySource,
      ...this.waiting
        .filter((each) => 'source' in each)
        .map((each) => [each.source, each.action] as const),
    ];
    for (const [source, action] of held) {
      if (source.startsWith(prefix)) this.change(source, action, false, -Infinity);
    }
  }

  private apply(next: Change | Pointing, input: Input): void {
    if ('at' in next) {
      input.pointer = next.at;
      return;
    }
    if (next.down) this.actionsBySource.set(next.source, next.action);
    else this.actionsBySource.delete(next.source);
    hold(input, next.action, this.isHeld(next.action));
  }

  private isHeld(action: string): boolean {
    return [...this.actionsBySource.values()].includes(action);
  }
}
