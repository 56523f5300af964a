import { TAU } from '../sim/math';
import type { Frame } from './view';

const LONG_AGO = 1e6;

/** When each type of event last happened: overall, and for each index, such as each bumper. */
export class EventTimes<Type extends string> {
  private readonly times = new Map<Type, { any: number; each: number[] }>();

  note(type: Type, time: number, index = 0): void {
    const times = this.times.get(type) ?? { any: time, each: [] };
    times.any = times.each[index] = time;
    this.times.set(type, times);
  }

  last(type: Type, index?: number): number | undefined {
    const times = this.times.get(type);
    return index === undefined ? times?.any : times?.each[index];
  }

  clear(): void {
    this.times.clear();
  }
}

/** One frame, with the time since each type of event. Animations are functions of this. */
export class Moment<State, Type extends string, Knob extends string = string> {
  readonly state: State;
  readonly time: number;

  constructor(
    readonly frame: Frame<State, Knob>,
    private readonly times: EventTimes<Type>,
  ) {
    this.state = frame.now;
    this.time = frame.time;
  }

  /** Seconds since the event, at one part or at any. */
  since(type: Type, index?: number): number {
    const time = this.times.last(type, index);
    return time === undefined ? LONG_AGO : Math.max(0, this.time - time);
  }

  /** 1 when the event happens, easing to 0 over `seconds`. */
  flash(type: Type, seconds: number, index?: number): number {
    return Math.max(0, 1 - this.since(type, index) / seconds) ** 2;
  }

  /** A fading swing between 1 and -1, for things that spring back. */
  wobble(type: Type, seconds: number, perSecond: number, index?: number): number {
    return this.flash(type, seconds, index) * Math.cos(TAU * perSecond * this.since(type, index));
  }

  /** A light that runs along a row: 1 as it passes `place`, from 0 to 1, then a fading tail. */
  chase(place: number, lapsPerSecond: number): number {
    const behind = this.time * lapsPerSecond - place;
    return (1 - (behind - Math.floor(behind))) ** 3;
  }

  /** Between 0 and 1, smoothly. */
  pulse(perSecond: number): number {
    return 0.5 + 0.5 * Math.sin(TAU * perSecond * this.time);
  }
}
