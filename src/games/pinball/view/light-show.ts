// Patterns that sweep over all the inserts. None passes a lamp as often as twice a second, which
// leaves room under the limit of three flashes for the balls and sparks that cross it too.
import { itemAt } from '../../../sim/data';
import { distance, lerp, TAU, type Point } from '../../../sim/math';
import { angleOf } from '../../../render/modelling/outlines';
import type { Moment } from '../../../render/moment';
import type { EventType } from '../rules/events';
import type { Knob } from '../rules/knobs';
import { isTilted, type PinballState } from '../rules/state';
import { CENTRE } from './dimensions';

/** When each pattern's light passes a place, as a share of its lap. */
export type Phases = Record<
  'rising' | 'radar' | 'rings' | 'across' | 'spiral' | 'imploding',
  number
>;

export function phasesAt(at: Point): Phases {
  const rings = distance(at, CENTRE) / 420;
  const radar = angleOf(CENTRE, at) / TAU;
  return {
    rising: at.y / 900,
    radar,
    rings,
    across: at.x / 560,
    spiral: 2 * radar + rings,
    imploding: -rings,
  };
}

/** The last is the theme's colour that floods all that glows. */
type Show = readonly [
  event: EventType,
  pattern: keyof Phases,
  seconds: number,
  wash?: 'prize' | 'action' | 'left' | 'go',
];

/** The first that is running is shown. */
const SHOWS: readonly Show[] = [
  ['wizardJackpot', 'rings', 5, 'prize'],
  ['wizard', 'imploding', 3, 'action'],
  ['multiball', 'spiral', 3.5, 'left'],
  ['superJackpot', 'spiral', 3, 'prize'],
  ['special', 'spiral', 3, 'prize'],
  ['jackpot', 'rings', 1.5, 'prize'],
  ['goal', 'rings', 3],
  ['missionDone', 'rising', 2.2, 'go'],
  ['missionStart', 'radar', 2],
  ['lock', 'imploding', 1.2],
  ['skillShot', 'across', 1.2],
  ['sequenceDone', 'rising', 1.2],
  ['counterDone', 'rings', 1.2],
  ['lightOn', 'radar', 0.9],
  ['captive', 'imploding', 0.7],
];
const ATTRACT = {
  patterns: ['rising', 'radar', 'rings', 'across', 'spiral'],
  secondsEach: 4,
} as const;
const LAPS_PER_SECOND = 1.5;
const BRIGHTEST = 1.4;

/** The show at one moment. */
export class LightShow {
  /** How hard the table is celebrating: 1 for most of a show, and then down to 0. */
  readonly strength: number;
  readonly wash: Show[3];
  readonly washShare: number;
  private readonly pattern: keyof Phases;
  private readonly dimming: number;

  constructor(
    private readonly moment: Moment<PinballState, EventType, Knob>,
    private readonly isTitle: boolean,
  ) {
    const show = SHOWS.find((each) => moment.since(each[0]) < each[2]);
    const { patterns, secondsEach } = ATTRACT;
    const attract = itemAt(patterns, Math.floor(moment.time / secondsEach) % patterns.length);
    this.pattern = isTitle ? attract : (show?.[1] ?? 'rings');
    this.strength = show ? Math.min(1, 3 * (1 - moment.since(show[0]) / show[2])) : 0;
    this.wash = show?.[3];
    this.washShare = show?.[3] ? 0.5 * moment.flash(show[0], show[2]) : 0;
    this.dimming = 1 - moment.flash('ballLost', 1.4);
  }

  /** The level of an insert whose own rule asks for `level`. */
  levelOf(phases: Phases, level: number): number {
    const { moment } = this;
    if (this.isTitle)
      return 0.3 * level + BRIGHTEST * moment.chase(phases[this.pattern], LAPS_PER_SECOND / 2);
    if (isTilted(moment.state)) return 0;
    const share = moment.state.outcome === 'won' ? 1 : this.strength;
    if (share === 0) return level * this.dimming;
    return lerp(level, BRIGHTEST * moment.chase(phases[this.pattern], LAPS_PER_SECOND), share);
  }
}
