export type EventType =
  | 'serve'
  | 'plungerDraw'
  | 'launch'
  | 'flipperUp'
  | 'flipperDown'
  | 'flipperHit'
  | 'rubberHit'
  | 'steelHit'
  | 'gate'
  | 'bumper'
  | 'slingshot'
  | 'dropTarget'
  | 'dropBankDone'
  | 'dropBankReset'
  | 'standup'
  | 'standupsDone'
  | 'rollover'
  | 'rolloversDone'
  | 'inlane'
  | 'outlane'
  | 'spinner'
  | 'orbit'
  | 'rampEnter'
  | 'rampMade'
  | 'rampExit'
  | 'saucerCatch'
  | 'saucerEject'
  | 'rescue'
  | 'goal'
  | 'drain'
  | 'won'
  | 'lost';

export interface PinballEvent {
  type: EventType;
  /** Where on the field, in metres. */
  x: number;
  y: number;
  /** Which one, where the table has several of a part. */
  index: number;
  /** How hard, in m/s. */
  speed: number;
  points: number;
}
