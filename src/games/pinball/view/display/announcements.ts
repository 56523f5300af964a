// What the display says for a moment after an event.
import { formatScore } from '../../../../platform/format';
import { itemAt } from '../../../../sim/data';
import type { EventType, PinballEvent } from '../../rules/events';
import { nameOf } from '../../rules/table/shots';
import { missionAt } from '../../rules/three-ball/missions';
import { ruleOf } from '../../rules/three-ball/multiball';
import { ranksOf } from '../../rules/three-ball/ranks';
import type { Moment } from '../moment';
import type { Occasion } from './animations';

type Words = string | ((event: PinballEvent, moment: Moment) => string);

export interface Announcement {
  event: EventType;
  headline: Words;
  /** By default the event's points, if it has any. */
  detail?: Words;
  seconds?: number;
  occasion?: Occasion;
  /** The words wait this long, while the animation has the display to itself. */
  wordsAfter?: number;
}

export const USUAL_SECONDS = 1.5;

function missionTitle({ index }: PinballEvent, { table }: Moment): string {
  return missionAt(table, index).name;
}

const wizardName: Words = (_, { table }) => ruleOf(table, { kind: 'wizard' }).name;
const lockName: Words = (_, { table }) => ruleOf(table, { kind: 'lock' }).name;
const lightName: Words = ({ index }, { table }) =>
  nameOf(table, itemAt(table.rules.lights, index).id);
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
    occasion: 'danger',
  },
  { event: 'wizardJackpot', headline: wizardName, seconds: 4, occasion: 'climax' },
  { event: 'special', headline: 'Special', seconds: 3, occasion: 'climax' },
  { event: 'extraBall', headline: 'Extra ball', occasion: 'multiball' },
  {
    event: 'wizard',
    headline: wizardName,
    detail: 'Wizard mode',
    seconds: 3.5,
    occasion: 'climax',
    wordsAfter: 0.5,
  },
  { event: 'superJackpot', headline: 'Super jackpot', seconds: 3, occasion: 'climax' },
  { event: 'jackpot', headline: 'Jackpot', seconds: 1.8, occasion: 'cheer' },
  {
    event: 'multiball',
    headline: lockName,
    detail: (_, { table, turn }) =>
      turn?.mission ? `And ${missionAt(table, turn.mission.index).name}` : 'Jackpots are lit',
    seconds: 3.5,
    occasion: 'multiball',
  },
  { event: 'goal', headline: 'Goal!', seconds: 3, occasion: 'cheer' },
  {
    event: 'missionDone',
    headline: 'Mission done',
    detail: missionPoints,
    seconds: 1.4,
    occasion: 'cheer',
  },
  {
    event: 'rankUp',
    headline: ({ index }, { table }) => itemAt(ranksOf(table), index),
    detail: 'Your new rank',
    seconds: 3,
    occasion: 'rush',
  },
  {
    event: 'missionStart',
    headline: missionTitle,
    detail: ({ index }) => `Mission ${index + 1}`,
    seconds: 2.9,
    occasion: 'mission',
    wordsAfter: 0.7,
  },
  { event: 'missionFailed', headline: 'Time up', detail: missionTitle },
  { event: 'lock', headline: ({ index }) => `Lock ${index + 1}`, seconds: 2, occasion: 'lock' },
  {
    event: 'nextPlayer',
    headline: ({ index }) => `Player ${index + 1}`,
    detail: 'You are up',
    occasion: 'rush',
  },
  { event: 'ballSaved', headline: 'Ball saved', occasion: 'rush' },
  { event: 'ballLost', headline: 'Ball lost', seconds: 0.9 },
  { event: 'multiballOver', headline: 'Multiball', detail: 'Is over' },
  { event: 'skillShot', headline: 'Skill shot', occasion: 'cheer' },
  { event: 'kickback', headline: 'Kickback', occasion: 'launch' },
  { event: 'combo', headline: ({ index }) => `${index}X combo`, occasion: 'rush' },
  { event: 'lockLit', headline: 'Lock earned', detail: 'Toward multiball', occasion: 'rush' },
  { event: 'multiplier', headline: ({ index }) => `Bonus ${index}X` },
  { event: 'kickbackLit', headline: 'Kickback lit' },
  { event: 'lightOn', headline: lightName, detail: 'Is lit' },
  { event: 'magnetCatch', headline: 'Magnet', occasion: 'lock' },
];

/** In `one-ball`, and on a table that has no missions to announce. */
export const FEATS: readonly Announcement[] = [
  { event: 'groupDone', headline: ruleBonus, occasion: 'cheer' },
  { event: 'sequenceDone', headline: ruleBonus, occasion: 'cheer' },
  { event: 'counterDone', headline: ruleBonus, occasion: 'cheer' },
  { event: 'orbit', headline: 'Orbit', occasion: 'launch' },
  { event: 'rampMade', headline: 'Ramp', occasion: 'rush' },
  { event: 'saucerCatch', headline: 'Caught', occasion: 'lock' },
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
