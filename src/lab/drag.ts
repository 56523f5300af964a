import { distance, type Point } from '../sim/math';
import type { Run } from '../sim/run';
import { velocityFor } from './handles';
import type { Lab } from './lab';
import type { Projection } from './projection';

/** In pixels. A press that moves less only chooses the body, and leaves the run ranked. */
const SLOP = 4;
/** A throw has the pointer's velocity over these last milliseconds, if that is over so many pixels a second. */
const FLICK = { milliseconds: 100, leastSpeed: 250 };

export type Handle = 'body' | 'arrow';

/** One press on a handle. Time stands still for it, and goes on afterwards if it was going. */
export class Drag {
  /** Where the pointer is, while the body cannot follow it there. */
  refused: Point | null = null;
  private readonly wasPlaying: boolean;
  private readonly placementsBefore: Run['placements'];
  /** From the pointer to the body's centre, on the field. */
  private readonly offset: Point;
  /** In the window, and in milliseconds. */
  private trail: (Point & { time: number })[] = [];

  constructor(
    private readonly lab: Lab,
    private readonly id: string,
    readonly handle: Handle,
    private readonly from: Point,
    projection: Projection,
  ) {
    const { session } = lab;
    const body = session.run.bodyWithId(id);
    const pointed = projection.toField(from, body);
    this.offset = { x: body.x - pointed.x, y: body.y - pointed.y };
    this.wasPlaying = session.phase === 'playing';
    this.placementsBefore = session.run.placements;
    session.pause();
    lab.pick(id);
  }

  move(to: Point, time: number, projection: Projection): void {
    if (this.trail.length === 0 && distance(this.from, to) < SLOP) return;
    const { grabber, session } = this.lab;
    const { id, offset } = this;
    const body = session.run.bodies.find((each) => each.id === id);
    // A key may have set time going again.
    if (!body || session.phase !== 'paused') return;
    const pointed = projection.toField(to, body);
    const changes =
      this.handle === 'arrow'
        ? velocityFor(projection, body, pointed)
        : {
            x: pointed.x + offset.x,
            y: pointed.y + offset.y,
            ...(this.wasPlaying && { vx: 0, vy: 0 }),
          };
    this.refused = grabber.move(id, changes) ? null : to;
    this.trail = [
      ...this.trail.filter((each) => time - each.time < FLICK.milliseconds),
      { ...to, time },
    ];
  }

  /** Puts the body back, and leaves the run paused. */
  cancel(): void {
    this.lab.session.run.placements = this.placementsBefore;
    this.lab.measure();
  }

  /** A body that was caught in play leaves with the pointer's velocity. */
  release(time: number, projection: Projection): void {
    const { grabber, session } = this.lab;
    const recent = this.trail.filter((each) => time - each.time < FLICK.milliseconds);
    const [first, last] = [recent[0], recent.at(-1)];
    grabber.problem.value = null;
    if (!this.wasPlaying) return;
    if (first && last && last !== first && this.handle === 'body' && !this.refused) {
      const seconds = Math.max(time - first.time, FLICK.milliseconds / 2) / 1000;
      const body = session.run.bodies.find(({ id }) => id === this.id);
      const [start, end] = [projection.toField(first, body), projection.toField(last, body)];
      if (distance(first, last) / seconds > FLICK.leastSpeed)
        grabber.move(this.id, { vx: (end.x - start.x) / seconds, vy: (end.y - start.y) / seconds });
    }
    session.resume();
  }
}
