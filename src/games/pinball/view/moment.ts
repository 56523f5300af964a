import { EventTimes, Moment as AnyMoment } from '../../../render/moment';
import type { Frame } from '../../../render/view';
import type { EventType, PinballEvent } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { PinballState } from '../rules/state';
import type { Table } from '../rules/table/table';
import type { Turn } from '../rules/three-ball/state';
import type { HintedObjective, Objectives } from '../skill-hint';
import { LightShow } from './light-show';

export class Moment extends AnyMoment<PinballState, EventType, Knob> {
  readonly table: Table;
  readonly objective: HintedObjective | null;
  /** Null in `one-ball`. */
  readonly turn: Turn | null;
  readonly show: LightShow;

  constructor(
    frame: Frame<PinballState, Knob>,
    times: EventTimes<EventType>,
    /** The last event of each type. */
    readonly latest: ReadonlyMap<EventType, PinballEvent>,
    objectives: Objectives,
    /** When each part, shot and rule was last made, by its id. */
    private readonly shotTimes = new EventTimes<string>(),
  ) {
    super(frame, times);
    this.table = objectives.table;
    this.objective = objectives.of(frame.now, frame.tuning);
    this.turn = frame.now.threeBall?.turn ?? null;
    this.show = new LightShow(this, this.isTitle);
  }

  get isTitle(): boolean {
    return this.frame.titleShare > 0.5;
  }

  /** As `flash`, for the making of a part, shot or rule. */
  made(id: string | undefined, seconds: number): number {
    const time = id === undefined ? undefined : this.shotTimes.last(id);
    return time === undefined ? 0 : Math.max(0, 1 - Math.max(0, this.time - time) / seconds) ** 2;
  }

  /** The level of a lamp that says "shoot here". All such lamps blink together. */
  get blink(): number {
    return 0.7 + 0.9 * this.pulse(2);
  }
}
