import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import type { EventType, InvadersEvent } from '../rules/events';

/** Nothing is animated for longer. */
const KEPT_SECONDS = 2.5;

/** The events that are still playing out in the picture, each at its own place. */
export class RecentEvents {
  private events: { event: InvadersEvent; time: number }[] = [];

  add(event: InvadersEvent, time: number): void {
    this.events = this.events.filter((each) => time - each.time < KEPT_SECONDS);
    this.events.push({ event, time });
  }

  /** For each of this type that is less than `seconds` old. An age is never quite 0. */
  each(
    type: EventType,
    now: number,
    seconds: number,
    show: (event: InvadersEvent, age: number) => void,
  ): void {
    for (const each of this.events) {
      if (each.event.type !== type) continue;
      const age = now - each.time;
      if (age < seconds) show(each.event, Math.max(1e-3, age));
    }
  }

  /** The age of the latest of this type that was within `reach` of a place, or Infinity. */
  ageNear(type: EventType, now: number, at: Point, reach: number): number {
    for (let index = this.events.length - 1; index >= 0; index--) {
      const { event, time } = itemAt(this.events, index);
      if (event.type !== type) continue;
      const x = event.x - at.x;
      const y = event.y - at.y;
      if (x * x + y * y < reach * reach) return Math.max(1e-3, now - time);
    }
    return Infinity;
  }

  clear(): void {
    this.events = [];
  }
}
