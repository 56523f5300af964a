// What the display says for a moment after an event.
import { formatScore } from '../../../../platform/format';
import { itemAt } from '../../../../sim/data';
import type { EventType, PinballEvent } from '../../rules/events';
import { nameOf } from '../../rules/table/shots';
import { missionAt } from '../../rules/three-ball/missions';
import { ruleOf } from '../../rules/three-ball/multiball';
import { ranksOf } from '../../rules/three-ball/ranks';
import type { Moment } from '../moment';
import {
  abduction,
  bouncingBalls,
  fireworks,
  hazard,
  rocket,
  shockwave,
  warp,
  type Animation,
} from './animations';

type Words = string | ((event: PinballEvent, moment: Moment) => string);

export interface Announcement {
  event: EventType;
  headline: Words;
  /** By default the event's points, if it has any. */
  detail?: Words;
  seconds?: number;
  animation?: Animation;
  /** The words wait this long, while the animation has the display to itself. */
  wordsAfter?: number;
}

export const USUAL_SECONDS = 1.5;

function missionTitle({ index }: PinballEvent, { table }: Moment): string {
  return missionAt(table, index).name;
}

const wizardName: Words = (_, { table }) => ruleOf(table, { kind: 'wizard' }).name;
const lockName: Words = (_, { table }) => ruleOf(table, { kind: 'lock' }).name;
const ruleBonus: Words = ({ shot }, { table }) => `${nameOf(table, shot)} bonus`;

/** With those of the shot that finished it. */
function missionPoints({ points }: PinballEvent, { latest }: Moment): string {
  return `+${formatScore(points + (latest.get('missionShot')?.points ?? 0))}`;
}

/** The first that is recent is shown, so the more important come first. */
export const ANNOUNCEMENTS: readonly Announcement[] = [
  {
    event: 'tiltWarning',
    headline: 'Danger',
    detail: ({ index }) => `Warning ${index + 1}`,
    animation: hazard,
  },
  { event: 'wizardJackpot', headline: wizardName, seconds: 4, animation: shockwave },
  { event: 'extraBall', headline: 'Extra ball', animation: bouncingBalls },
  {
    event: 'wizard',
    headline: wizardName,
    detail: 'Wizard mode',
    seconds: 3.5,
    animation: shockwave,
    wordsAfter: 0.5,
  },
  { event: 'superJackpot', headline: 'Super jackpot', seconds: 3, animation: shockwave },
  { event: 'jackpot', headline: 'Jackpot', seconds: 1.8, animation: fireworks },
  {
    event: 'multiball',
    headline: lockName,
    detail: 'Jackpots are lit',
    seconds: 3.5,
    animation: bouncingBalls,
  },
  { event: 'goal', headline: 'Goal!', seconds: 3, animation: fireworks },
  {
    event: 'missionDone',
    headline: 'Mission done',
    detail: missionPoints,
    seconds: 1.4,
    animation: fireworks,
  },
  {
    event: 'rankUp',
    headline: ({ index }, { table }) => itemAt(ranksOf(table), index),
    detail: 'Your new rank',
    seconds: 3,
    animation: warp,
  },
  {
    event: 'missionStart',
    headline: missionTitle,
    detail: ({ index }) => `Mission ${index + 1}`,
    seconds: 2.9,
    animation: rocket,
    wordsAfter: 0.7,
  },
  { event: 'missionFailed', headline: 'Time up', detail: missionTitle },
  { event: 'lock', headline: ({ index }) => `Lock ${index + 1}`, seconds: 2, animation: abduction },
  { event: 'ballSaved', headline: 'Ball saved', animation: warp },
  { event: 'ballLost', headline: 'Ball lost', seconds: 0.9 },
  { event: 'multiballOver', headline: 'Multiball', detail: 'Is over' },
  { event: 'skillShot', headline: 'Skill shot', animation: fireworks },
  { event: 'kickback', headline: 'Kickback', animation: rocket },
  { event: 'combo', headline: ({ index }) => `${index}X combo`, animation: warp },
  { event: 'lockLit', headline: 'Lock earned', detail: 'Toward multiball', animation: warp },
  { event: 'multiplier', headline: ({ index }) => `Bonus ${index}X` },
  { event: 'kickbackLit', headline: 'Kickback lit' },
];

/** In `one-ball`, and on a table that has no missions to announce. */
export const FEATS: readonly Announcement[] = [
  { event: 'groupDone', headline: ruleBonus, animation: fireworks },
  { event: 'sequenceDone', headline: ruleBonus, animation: fireworks },
  { event: 'counterDone', headline: ruleBonus, animation: fireworks },
  { event: 'orbit', headline: 'Orbit', animation: rocket },
  { event: 'rampMade', headline: 'Ramp', animation: warp },
  { event: 'saucerCatch', headline: 'Caught', animation: abduction },
  { event: 'rescue', headline: 'Ball freed' },
];

export function linesOf(
  { headline, detail }: Announcement,
  event: PinballEvent,
  moment: Moment,
): [headline: string, detail: string] {
  const spell = (words: Words): string =>
    typeof words === 'string' ? words : words(event, moment);
  const points = event.points > 0 ? `+${formatScore(event.points)}` : '';
  return [spell(headline), spell(detail ?? points)];
}
