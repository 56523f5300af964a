// Patterns that sweep over all the inserts. None passes a lamp as often as twice a second, which
// leaves room under the limit of three flashes for the balls and sparks that cross it too.
import { Color } from 'three';
import { itemAt } from '../../../sim/data';
import { distance, lerp, TAU, type Point } from '../../../sim/math';
import { angleOf } from '../../../render/modelling/outlines';
import type { EventType } from '../rules/events';
import type { Moment } from './moment';
import { CYAN, GREEN, ORANGE, YELLOW } from './palette';
import { MEDALLION } from './playfield';
import type { SceneBuilder } from './scene-builder';

/** When a pattern's light passes a place, as a share of its lap. */
type Pattern = (at: Point) => number;

const RINGS: Pattern = (at) => distance(at, MEDALLION) / 420;
const RISING: Pattern = ({ y }) => y / 900;
const ACROSS: Pattern = ({ x }) => x / 560;
const RADAR: Pattern = (at) => angleOf(MEDALLION, at) / TAU;
const SPIRAL: Pattern = (at) => 2 * RADAR(at) + RINGS(at);
const IMPLODING: Pattern = (at) => -RINGS(at);

interface LightShow {
  event: EventType;
  pattern: Pattern;
  seconds: number;
  lapsPerSecond: number;
  /** Floods the whole table's neon. */
  wash?: Color;
}

/** The first that is running is shown. */
const SHOWS: readonly LightShow[] = [
  { event: 'supernova', pattern: RINGS, seconds: 5, lapsPerSecond: 1.6, wash: new Color(YELLOW) },
  { event: 'wizard', pattern: IMPLODING, seconds: 3, lapsPerSecond: 1.5, wash: new Color(ORANGE) },
  { event: 'multiball', pattern: SPIRAL, seconds: 3.5, lapsPerSecond: 1.5, wash: new Color(CYAN) },
  {
    event: 'superJackpot',
    pattern: SPIRAL,
    seconds: 3,
    lapsPerSecond: 1.6,
    wash: new Color(YELLOW),
  },
  { event: 'jackpot', pattern: RINGS, seconds: 1.5, lapsPerSecond: 1.6, wash: new Color(YELLOW) },
  { event: 'goal', pattern: RINGS, seconds: 3, lapsPerSecond: 1.6 },
  {
    event: 'missionDone',
    pattern: RISING,
    seconds: 2.2,
    lapsPerSecond: 1.5,
    wash: new Color(GREEN),
  },
  { event: 'missionStart', pattern: RADAR, seconds: 2, lapsPerSecond: 1.5 },
  { event: 'lock', pattern: IMPLODING, seconds: 1.2, lapsPerSecond: 1.5 },
  { event: 'skillShot', pattern: ACROSS, seconds: 1.2, lapsPerSecond: 1.5 },
];
const ATTRACT = { patterns: [RISING, RADAR, RINGS, ACROSS, SPIRAL], secondsEach: 4 };
const BRIGHTEST = 1.4;
const TILT_WASH = new Color('#500010');

/** Cached for the frame, because every insert reads it. */
const latest: { moment?: Moment; show?: LightShow; strength: number; dimming: number } = {
  strength: 0,
  dimming: 1,
};

function lightShowOf(moment: Moment): Readonly<typeof latest> {
  if (latest.moment !== moment) {
    latest.moment = moment;
    latest.show = SHOWS.find(({ event, seconds }) => moment.since(event) < seconds);
    latest.strength = latest.show ? strengthOf(latest.show, moment) : 0;
    latest.dimming = 1 - moment.flash('ballLost', 1.4);
  }
  return latest;
}

/** 1 for most of a show, and then down to 0. */
function strengthOf({ event, seconds }: LightShow, moment: Moment): number {
  return Math.min(1, 3 * (1 - moment.since(event) / seconds));
}

/** For the flashers and the cabinet's neon: how hard the table is celebrating, from 0 to 1. */
export function celebration(moment: Moment): number {
  return lightShowOf(moment).strength;
}

/** The level of an insert at `at`, whose own rule asks for `level`. */
export function withLightShow(moment: Moment, at: Point, level: number): number {
  if (moment.isTitle) {
    const { patterns, secondsEach } = ATTRACT;
    const pattern = itemAt(patterns, Math.floor(moment.time / secondsEach) % patterns.length);
    return 0.3 * level + BRIGHTEST * moment.chase(pattern(at), 0.75);
  }
  if (moment.state.outcome === 'won') return BRIGHTEST * moment.chase(RINGS(at), 1.6);
  if (moment.turn?.isTilted) return 0;
  const { show, strength, dimming } = lightShowOf(moment);
  if (!show) return level * dimming;
  const swept = BRIGHTEST * moment.chase(show.pattern(at), show.lapsPerSecond);
  return lerp(level, swept, strength);
}

export function buildWash(builder: SceneBuilder): void {
  builder.animate((moment) => {
    const { show } = lightShowOf(moment);
    const isTilted = moment.turn?.isTilted;
    const { r, g, b } = (isTilted ? undefined : show?.wash) ?? TILT_WASH;
    const share = show?.wash ? 0.5 * moment.flash(show.event, show.seconds) : 0;
    builder.lighting.wash.set(r, g, b, isTilted ? 0.85 : share);
  });
}
