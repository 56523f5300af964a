// The rules in words: a card for each mode, and the page that has the rest.
import { formatScore } from '../../platform/format';
import type { Presentation } from '../contract/game';
import { ONE_BALL_GOAL } from './rules/state';
import { POINTS } from './rules/tick';
import { SAVE_SECONDS } from './rules/voyage/ball-save';
import { COMBO_SECONDS } from './rules/voyage/combos';
import { TOP_MULTIPLIER } from './rules/voyage/lanes';
import { MISSIONS } from './rules/voyage/missions';

type Lines = NonNullable<Presentation['guide']>;

const ONE_BALL: Lines = [
  { title: 'Goal', text: `Pass ${formatScore(ONE_BALL_GOAL)} points before your ball drains.` },
  {
    title: 'Best shots',
    text: `Each ramp, and the orbit at the far left, pays ${POINTS.rampMade}.`,
  },
  { title: 'Sets', text: 'Spell J-E-T, I-O-N or S-U-N for a bonus.' },
  { title: 'Take aim', text: 'Hold a flipper up to catch the ball. A later flip goes wider.' },
];

const THREE_BALL: Lines = [
  { title: 'Follow the arrow', text: 'A golden arrow always marks your next shot.' },
  {
    title: 'Missions',
    text: `The saucer starts one. Each raises your rank, and all ${MISSIONS.length} light the Supernova.`,
  },
  {
    title: 'Multiball',
    text: 'Ramps light locks at the saucer. Lock three, then shoot ramps and orbit for jackpots.',
  },
  {
    title: 'Top lanes',
    text: 'Plunge into the marked one. Flippers move the lit ones, and S-U-N multiplies your bonus.',
  },
  { title: 'Lifelines', text: 'I-O-N relights the kickback. Two missions light an extra ball.' },
  { title: 'Nudge', text: 'Shove a ball off an outlane post. Two warnings, then a tilt.' },
];

export function rulesInBrief(mode: string): Lines {
  return mode === 'one-ball' ? ONE_BALL : THREE_BALL;
}

export const GUIDE: Lines = [
  {
    title: 'One ball',
    text: `Pass ${formatScore(ONE_BALL_GOAL)} points on the bare table. The rules of Three balls do not apply.`,
  },
  {
    title: 'Catch and pass',
    text: 'Leave a flipper down, and a falling ball bounces to the other. From a cradle, let go and flip again at once to pass it off the post.',
  },
  {
    title: 'Backhand',
    text: 'Flip a cradled ball early to shoot up its own side: J-E-T from the left, the bumpers from the right.',
  },
  {
    title: 'Three balls',
    text:
      `A ball that drains in its first ${SAVE_SECONDS} s comes back. ` +
      `Ramps and orbits within ${COMBO_SECONDS} s are combos. ` +
      `Top lanes multiply the bonus, up to ${TOP_MULTIPLIER}×.`,
  },
  {
    title: 'Multiball',
    text: 'Locks wait until a mission is over. In multiball, three jackpots light a super jackpot at the saucer.',
  },
  {
    title: 'Hot coil',
    text: 'In Three balls, a flipper that you drum on weakens until it has rested.',
  },
  {
    title: 'Kickers off',
    text: 'Bumpers or slingshots that fire on and on are switched off until your next shot.',
  },
  ...MISSIONS.map(({ title, brief, seconds }, index) => ({
    title: `Mission ${index + 1} · ${title}`,
    text: `${brief} You have ${seconds} s.`,
  })),
];
