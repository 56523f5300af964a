// Finds the bodies that a file names, and follows them from tick to tick.
import { distance } from '../../sim/math';
import type { Body } from '../../sim/rules';
import type { Run } from '../../sim/run';
import { TICK_SECONDS } from '../../sim/time';
import type { Move } from './triggers';

/** Where a body would be a tick later. */
function carriedOn(body: Body): Body {
  return { ...body, x: body.x + body.vx * TICK_SECONDS, y: body.y + body.vy * TICK_SECONDS };
}

export class BodyTracker {
  private readonly ids: Map<string, string>;
  private readonly moves = new Map<string, Move>();

  /** A name is that of an added body, a body's id, or a kind, which means the first of it to appear. */
  constructor(
    private readonly run: Run,
    private readonly names: readonly string[],
    addedIds: ReadonlyMap<string, string>,
  ) {
    this.ids = new Map(addedIds);
    this.update();
  }

  move(name: string): Move | null {
    return this.moves.get(name) ?? null;
  }

  /** Call after every tick. */
  update(): void {
    const { run, ids, moves } = this;
    const bodies = run.rules.bodies(run.state);
    const { width, height } = run.rules.field;
    const longestMove = Math.min(width, height) / 8;
    for (const name of this.names) {
      const id = ids.get(name);
      const isNamed = (each: Body): boolean => each.id === name || each.kind === name;
      const now = bodies.find(id ? (each) => each.id === id : isNamed) ?? null;
      const from = moves.get(name)?.now ?? now;
      if (now) ids.set(name, now.id);
      if (!from) {
        moves.delete(name);
        continue;
      }
      // One that wraps round an edge, or starts again, has not crossed what lies between.
      const isJoined = now && distance(from, now) <= longestMove;
      moves.set(name, { from, to: isJoined ? now : carriedOn(from), now });
    }
  }
}
