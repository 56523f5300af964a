// The timeline marks and contact points that the lab keeps from events, recorded or predicted.
import type { Landmark } from './lab-kit';
import type { Point } from './math';
import type { GameEvent } from './rules';
import type { Run } from './run';

/** `tick` is the run's count of ticks once it had happened. */
export type Dated<Thing> = Thing & { tick: number };

export interface Notes {
  landmarks: Dated<Landmark>[];
  contacts: Dated<Point>[];
}

/** Call after the tick that emitted the event. */
export function noteEvent({ landmarks, contacts }: Notes, run: Run, event: GameEvent): void {
  const { labKit, state, ticks: tick } = run;
  const landmark = labKit.landmarks[event.type];
  if (landmark) landmarks.push({ ...landmark, tick });
  const contact = labKit.contact(event, state);
  if (contact) contacts.push({ x: contact.x, y: contact.y, tick });
}
