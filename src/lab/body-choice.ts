import { signal } from '@preact/signals';
import type { Body } from '../sim/rules';
import type { Run } from '../sim/run';
import { ticks } from '../sim/time';

/** The graph of a body that has gone stays up for this long. */
const KEPT_TICKS = ticks(8);

/** Which body the lab shows: the player's choice, or else one that can be moved. */
export class BodyChoice {
  readonly id = signal<string | null>(null);
  /** Whether the player chose it. */
  isPicked = false;
  private seen: { run: Run; tick: number } | null = null;

  pick(id: string, run: Run): void {
    this.id.value = id;
    this.isPicked = true;
    this.seen = { run, tick: run.ticks };
  }

  /** Call in each frame. Returns the chosen one of the run's `bodies`, if it is there. */
  follow(run: Run, bodies: readonly Body[]): Body | undefined {
    const { seen } = this;
    const isMovable = ({ kind }: Body): boolean => kind in run.labKit.movable;
    let body = bodies.find(({ id }) => id === this.id.peek());
    const isCurrent = seen?.run === run && (body || Math.abs(run.ticks - seen.tick) < KEPT_TICKS);
    this.isPicked &&= Boolean(isCurrent);
    if (!this.isPicked && !(isCurrent && body && isMovable(body))) {
      body = bodies.find(isMovable) ?? (isCurrent ? body : bodies[0]);
      if (body) this.id.value = body.id;
    }
    if (body) this.seen = { run, tick: run.ticks };
    return body;
  }
}
