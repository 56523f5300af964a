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
      const age = now - each.time;
      if (each.event.type === type && age < seconds) show(each.event, Math.max(1e-3, age));
    }
  }

  clear(): void {
    this.events = [];
  }
}
