// What a recording's players were doing with their hands, at any tick.
import type { Point } from '../sim/math';
import type { Change } from '../sim/tape';
import { ticks } from '../sim/time';

/** A tap that was over at once is shown for this long, or it would fall between two frames. */
const TAP_TICKS = ticks(0.12);
const POINTER_TICKS = ticks(1.5);

function channelOf(change: Change): string {
  const player = 'player' in change ? change.player : 0;
  return `${change.type} ${player} ${'action' in change ? change.action : ''}`;
}

export class InputLog {
  private readonly channels = new Map<string, Change[]>();

  constructor(changes: readonly Change[]) {
    for (const change of changes) {
      const name = channelOf(change);
      if (!this.channels.get(name)?.push(change)) this.channels.set(name, [change]);
    }
  }

  usesAction(action: string, player = 0): boolean {
    return ['hold', 'press'].some((type) => this.channels.has(`${type} ${player} ${action}`));
  }

  usesStick(player = 0): boolean {
    return this.channels.has(`stick ${player} `);
  }

  isDown(tick: number, action: string, player = 0): boolean {
    const hold = (at: number): Change | undefined => this.latest(`hold ${player} ${action}`, at);
    const last = hold(tick);
    if (last?.type === 'hold' && last.isDown) return true;
    const taps = [last && hold(last.tick), this.latest(`press ${player} ${action}`, tick)];
    return taps.some((tap) => tap !== undefined && tick - tap.tick <= TAP_TICKS);
  }

  stick(tick: number, player = 0): Point {
    const last = this.latest(`stick ${player} `, tick);
    return last?.type === 'stick' ? { x: last.x, y: last.y } : { x: 0, y: 0 };
  }

  /** Null unless they have pointed lately. `freshness` falls from 1 to 0 while the pointer rests. */
  pointer(tick: number): (Point & { freshness: number }) | null {
    const last = this.latest('point 0 ', tick);
    if (last?.type !== 'point' || tick - last.tick >= POINTER_TICKS) return null;
    return { x: last.x, y: last.y, freshness: 1 - (tick - last.tick) / POINTER_TICKS };
  }

  /** The last that a run at `tick` has played. */
  private latest(channel: string, tick: number): Change | undefined {
    const changes = this.channels.get(channel) ?? [];
    let [low, high] = [0, changes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((changes[middle] as Change).tick < tick) low = middle + 1;
      else high = middle;
    }
    return changes[low - 1];
  }
}
