import { Moment as AnyMoment, type EventTimes } from '../../../render/moment';
import type { Frame } from '../../../render/view';
import type { EventType, PinballEvent } from '../rules/events';
import type { PinballState } from '../rules/state';
import { objectiveOf, type Objective } from '../rules/voyage/objective';
import type { Shot } from '../rules/voyage/shots';
import type { Turn } from '../rules/voyage/state';

export class Moment extends AnyMoment<PinballState, EventType> {
  /** Both are null in `one-ball`. */
  readonly objective: Objective | null;
  readonly turn: Turn | null;

  constructor(
    frame: Frame<PinballState>,
    times: EventTimes<EventType>,
    /** The last event of each type. */
    readonly latest: ReadonlyMap<EventType, PinballEvent>,
  ) {
    super(frame, times);
    this.objective = objectiveOf(frame.now);
    this.turn = frame.now.voyage?.turn ?? null;
  }

  get isTitle(): boolean {
    return this.frame.titleShare > 0.5;
  }

  isLit(shot: Shot): boolean {
    return this.objective?.shots.includes(shot) ?? false;
  }

  /** The level of a lamp that says "shoot here". All such lamps blink together. */
  get blink(): number {
    return 0.7 + 0.9 * this.pulse(2);
  }
}
