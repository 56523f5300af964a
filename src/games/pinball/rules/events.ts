/** What happens on the bare table, in both modes. */
export type TableEvent =
  | 'serve'
  | 'plungerDraw'
  | 'launch'
  | 'flipperUp'
  | 'weakFlip'
  | 'flipperDown'
  | 'flipperHit'
  | 'rubberHit'
  | 'steelHit'
  | 'woodHit'
  | 'feltHit'
  | 'ballHit'
  | 'gate'
  | 'bumper'
  | 'slingshot'
  | 'dropTarget'
  | 'dropBankReset'
  | 'standup'
  | 'rollover'
  | 'inlane'
  | 'outlane'
  | 'spinner'
  | 'orbit'
  | 'rampEnter'
  | 'rampMade'
  | 'rampExit'
  | 'saucerCatch'
  | 'saucerEject'
  | 'button'
  | 'captive'
  | 'magnetBend'
  | 'magnetCatch'
  | 'magnetThrow'
  | 'disc'
  | 'diverter'
  | 'lightOn'
  | 'lightCollected'
  | 'special'
  | 'nextPlayer'
  | 'groupDone'
  | 'sequenceDone'
  | 'counterDone'
  | 'rescue'
  | 'goal'
  | 'drain'
  | 'ballLost'
  | 'won'
  | 'lost';

export type ThreeBallEvent =
  | 'skillShot'
  | 'multiplier'
  | 'combo'
  | 'kickback'
  | 'kickbackLit'
  | 'ballSaved'
  | 'missionStart'
  | 'missionShot'
  | 'missionDone'
  | 'missionFailed'
  | 'rankUp'
  | 'extraBall'
  | 'lockLit'
  | 'lock'
  | 'multiball'
  | 'wizard'
  | 'release'
  | 'jackpot'
  | 'superJackpot'
  | 'wizardJackpot'
  | 'multiballOver'
  | 'bonusCount'
  | 'bonus'
  | 'nudge'
  | 'tiltWarning'
  | 'tilt';

export type EventType = TableEvent | ThreeBallEvent;

export interface PinballEvent {
  type: EventType;
  /** Where on the field, in metres. */
  x: number;
  y: number;
  /** Which one, where the table has several of a part, or how many so far. */
  index: number;
  /** How hard, in m/s. */
  speed: number;
  points: number;
  /** The id of the part, rule or mission that has been made, or ''. */
  shot: string;
}
