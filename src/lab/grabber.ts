import { signal } from '@preact/signals';
import type { GameSession } from '../session/game-session';
import { addBody, place } from '../session/placing';
import { messageOf } from '../sim/checks';
import { clamp, length } from '../sim/math';
import type { Motion } from '../sim/movable';
import type { Body } from '../sim/rules';
import { openPlaces } from './open-places';

/** Moves bodies for the player. Each method returns whether it could, and `problem` says why not. */
export class Grabber {
  readonly problem = signal<string | null>(null);
  /** The latest body to be placed, as it was then. */
  readonly last = signal<Body | null>(null);

  constructor(
    private readonly session: GameSession,
    private readonly onPlaced: (id: string) => void,
  ) {}

  get addableKinds(): string[] {
    const { movable } = this.session.run.labKit;
    return Object.keys(movable).filter((kind) => movable[kind]?.add);
  }

  /** What is left out stays as it is. It keeps to the field and to the body's top speed. */
  move(id: string, changes: Partial<Motion>): boolean {
    return this.attempt(() => {
      const { run } = this.session;
      const { kind, radius, ...motion } = { ...run.bodyWithId(id), ...changes };
      const { width, height } = run.rules.field;
      const topSpeed = 0.999 * (run.labKit.movable[kind]?.topSpeed ?? 0);
      const share = Math.min(1, topSpeed / (length(motion.vx, motion.vy) || 1e-9));
      place(this.session, id, {
        x: changes.x === undefined ? motion.x : clamp(changes.x, radius, width - radius),
        y: changes.y === undefined ? motion.y : clamp(changes.y, radius, height - radius),
        vx: motion.vx * share,
        vy: motion.vy * share,
      });
      return id;
    });
  }

  /** At rest, in the open. */
  add(kind: string): boolean {
    const { session } = this;
    return openPlaces(session.run).some((at) =>
      this.attempt(() => addBody(session, kind, { ...at, vx: 0, vy: 0 })),
    );
  }

  /** Lets a body go from rest. */
  drop(id: string): boolean {
    const isDone = this.move(id, { vx: 0, vy: 0 });
    if (isDone) this.session.resume();
    return isDone;
  }

  /** The latest throw once more, with a new body or a new run if that one has gone. */
  repeat(): boolean {
    const last = this.last.value;
    if (!last) return false;
    const { session } = this;
    // Not from the title, where a new run might take a waiting one's place.
    if (session.phase === 'over') session.start();
    const isThere = session.run.bodies.some(({ id, kind }) => id === last.id && kind === last.kind);
    const isDone =
      isThere || !this.addableKinds.includes(last.kind)
        ? this.move(last.id, last)
        : this.attempt(() => addBody(session, last.kind, last));
    if (isDone) session.resume();
    return isDone;
  }

  /** `change` returns the id of the body that it placed. */
  private attempt(change: () => string): boolean {
    try {
      const id = change();
      this.last.value = this.session.run.bodyWithId(id);
      this.problem.value = null;
      this.onPlaced(id);
      return true;
    } catch (error) {
      this.problem.value = messageOf(error);
      return false;
    }
  }
}
