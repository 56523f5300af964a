import { Moment as AnyMoment, type EventTimes } from '../../../render/moment';
import type { Frame } from '../../../render/view';
import type { EventType, PinballEvent } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { PinballState } from '../rules/state';
import type { Shot } from '../rules/voyage/shots';
import type { Turn } from '../rules/voyage/state';
import { hintedObjective, type HintedObjective } from '../skill-hint';

export class Moment extends AnyMoment<PinballState, EventType, Knob> {
  /** Both are null in `one-ball`. */
  readonly objective: HintedObjective | null;
  readonly turn: Turn | null;

  constructor(
    frame: Frame<PinballState, Knob>,
    times: EventTimes<EventType>,
    /** The last event of each type. */
    readonly latest: ReadonlyMap<EventType, PinballEvent>,
  ) {
    super(frame, times);
    this.objective = hintedObjective(frame.now, frame.tuning);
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
