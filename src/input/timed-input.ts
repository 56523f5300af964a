import { itemAt } from '../sim/data';
import { hold, type Input } from '../sim/input';
import type { Point } from '../sim/math';
import { isJitter, quantisePointer, quantiseStick } from './quantise';

interface Hold {
  action: string;
  player: number;
  /** The other way. The hold is set aside while a later key holds that. */
  opposite?: string;
  /** A person means a direction as the picture shows it, and a program as the field has it. */
  isPersons?: boolean;
}

interface Change extends Hold {
  source: string;
  down: boolean;
  time: number;
}

interface Tilt {
  source: string;
  stick: Point;
  player: number;
  time: number;
}

interface Pointing {
  at: Point;
  time: number;
}

const CENTRE: Point = { x: 0, y: 0 };

/** What a direction in the picture is on a turned field. */
export const TURNED: Readonly<Record<string, string>> = {
  up: 'right',
  right: 'down',
  down: 'left',
  left: 'up',
};

/**
 * Presses, releases, tilts and pointing, each kept until the tick that its timestamp falls in. A source
 * is one key or other means of holding an action, which stays held while any source holds it.
 * `inputs` has a record for each player, and the pointer is the first one's.
 */
export class TimedInput {
  private readonly waiting: (Change | Tilt | Pointing)[] = [];
  private readonly tiltsBySource = new Map<string, Tilt>();
  private readonly holdsBySource = new Map<string, Hold>();
  private isTurned = false;

  /** On a turned field, sticks and people's directions are turned here, before a run records them. */
  constructor(private readonly isFieldTurned = (): boolean => false) {}

  change(source: string, action: string, down: boolean, time: number, player = 0): void {
    this.waiting.push({ source, action, player, down, time });
  }

  /** A person's key or button goes down. Of two opposite directions, the later wins. */
  hold(source: string, control: Omit<Hold, 'player'> & Partial<Hold>, time: number): void {
    const { action, opposite, player = 0 } = control;
    this.waiting.push({ source, action, opposite, player, isPersons: true, down: true, time });
  }

  tilt(source: string, stick: Point, time: number, player = 0): void {
    this.waiting.push({ source, stick, player, time });
  }

  point(at: Point, time: number, fieldWidth: number): void {
    this.waiting.push({ at: quantisePointer(at, fieldWidth), time });
  }

  /** Gives `inputs` everything that happened up to `time`, for one tick. */
  deliver(inputs: readonly Input[], time: number): void {
    this.followTurn(inputs);
    for (let next = this.waiting[0]; next && next.time <= time; next = this.waiting[0]) {
      // A move after a click waits a tick, so that the click keeps its own place.
      if ('at' in next && Object.values(itemAt(inputs, 0).pressed).includes(true)) return;
      this.waiting.shift();
      this.apply(next, inputs);
    }
  }

  /**
   * For a run that starts or resumes: what is held and where the pointer is now count, and what was
   * tapped does not.
   */
  settle(inputs: readonly Input[]): void {
    this.followTurn(inputs);
    for (const next of this.waiting.splice(0)) this.apply(next, inputs);
    for (const [player, { held, pressed }] of inputs.entries()) {
      for (const action in held) held[action] = this.isHeld({ action, player });
      for (const action in pressed) pressed[action] = false;
      this.steer(inputs, player);
    }
  }

  /** Lets go of every source whose name starts with `prefix`, once each: in a menu no tick empties the queue. */
  release(prefix = '', time = -Infinity): void {
    const holds = new Map(this.holdsBySource);
    const tilts = new Map(this.tiltsBySource);
    for (const each of this.waiting) {
      if ('stick' in each) tilts.set(each.source, each);
      else if ('down' in each && each.down) holds.set(each.source, each);
    }
    for (const [source, { action, player }] of holds)
      if (source.startsWith(prefix)) this.change(source, action, false, time, player);
    for (const [source, { player }] of tilts)
      if (source.startsWith(prefix)) this.tilt(source, CENTRE, time, player);
  }

  private apply(next: Change | Tilt | Pointing, inputs: readonly Input[]): void {
    if ('at' in next) {
      itemAt(inputs, 0).pointer = next.at;
      return;
    }
    if ('stick' in next) {
      const { player, stick } = this.tiltsBySource.get(next.source) ?? { ...next, stick: CENTRE };
      if (isJitter(stick, next.stick)) return;
      this.tiltsBySource.delete(next.source);
      if (next.stick.x !== 0 || next.stick.y !== 0) this.tiltsBySource.set(next.source, next);
      this.steer(inputs, player);
      this.steer(inputs, next.player);
      return;
    }
    // A key lets go of what it held, even if a change of mode has given it another job since.
    const changed = next.down ? next : (this.holdsBySource.get(next.source) ?? next);
    this.holdsBySource.delete(next.source);
    if (next.down) this.holdsBySource.set(next.source, next);
    this.refresh(inputs, this.onField(changed));
  }

  private refresh(inputs: readonly Input[], { action, opposite, player }: Hold): void {
    const input = itemAt(inputs, player);
    // A key may still be down from another game, and a recording must not have its action.
    for (const each of opposite ? [action, opposite] : [action])
      if (each in input.held) hold(input, each, this.isHeld({ action: each, player }));
  }

  /** When the field turns, whatever is held keeps its direction in the picture. */
  private followTurn(inputs: readonly Input[]): void {
    if (this.isTurned === this.isFieldTurned()) return;
    const before = this.holds();
    this.isTurned = !this.isTurned;
    for (const each of [...before, ...this.holds()]) this.refresh(inputs, each);
    for (const { player } of this.tiltsBySource.values()) this.steer(inputs, player);
  }

  private onField(held: Hold): Hold {
    const action = TURNED[held.action];
    if (!this.isTurned || !held.isPersons || !action) return held;
    return { action, player: held.player, opposite: held.opposite && TURNED[held.opposite] };
  }

  private holds(): Hold[] {
    return [...this.holdsBySource.values()].map((each) => this.onField(each));
  }

  /** Of two sticks for one player, the one that moved last counts. */
  private steer(inputs: readonly Input[], player: number): void {
    const tilt = [...this.tiltsBySource.values()].findLast((each) => each.player === player);
    const { x, y } = quantiseStick(tilt?.stick ?? CENTRE);
    Object.assign(itemAt(inputs, player).stick, this.isTurned ? { x: y, y: 0 - x } : { x, y });
  }

  private isHeld({ action, player }: Hold): boolean {
    const holds = this.holds().filter((each) => each.player === player);
    const latest = holds.findLast((each) => each.action === action || each.opposite === action);
    return holds.some((each) => each.action === action && (each === latest || !each.opposite));
  }
}
