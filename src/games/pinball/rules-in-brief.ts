// A table's rules in brief, from its file, for each mode's card. The guide has the rest.
import { formatScore } from '../../platform/format';
import type { Guide } from '../contract/game';
import { THREE_BALL_SCALE } from './rules/scoring';
import type { BuiltTable } from './rules/table/build';
import type { Award } from './rules/table/rules-schema';
import { nameOf } from './rules/table/shots';
import { TOP_MULTIPLIER } from './rules/three-ball/awards';
import { lockOf } from './rules/three-ball/multiball';

/** A line with no text is left out. */
export type Draft = readonly [title: string, text: string | false | null | undefined];

/** A longer list ends with a count of the rest. */
const MOST_NAMED = 4;
const AWARD_WORDS: Record<Award, string> = {
  multiplier: `multiplies your bonus, up to ${TOP_MULTIPLIER}×`,
  kickback: 'relights the kickback',
  'extra-ball': 'earns an extra ball',
  special: 'wins another ball',
};

export function lines(drafts: readonly Draft[]): Guide {
  return drafts.flatMap(([title, text]) => (text ? [{ title, text }] : []));
}

export function listed(
  table: BuiltTable,
  ids: readonly string[],
  type: 'conjunction' | 'disjunction' = 'disjunction',
): string {
  const names = [...new Set(ids.map((id) => nameOf(table, id)))];
  if (names.length > MOST_NAMED + 1)
    names.splice(MOST_NAMED, Infinity, `${names.length - MOST_NAMED} more`);
  return new Intl.ListFormat('en-GB', { type }).format(names);
}

function bestShots(table: BuiltTable, scale: number): string | false {
  const scoring = table.parts.filter((part) => 'score' in part);
  const best = Math.max(0, ...scoring.map(({ score }) => score));
  const ids = scoring.filter(({ score }) => score === best).map(({ id }) => id);
  return best > 0 && `The ${listed(table, ids)} pays ${formatScore(best * scale)}.`;
}

function sets(table: BuiltTable): string | false {
  const { groups, sequences, counters } = table.rules;
  const ids = [...groups, ...sequences, ...counters].map(({ id }) => id);
  return ids.length > 0 && `Complete ${listed(table, ids)} for a bonus.`;
}

export function awards(table: BuiltTable): string {
  const { groups, sequences, counters, missions } = table.rules;
  const sentences = Object.entries(AWARD_WORDS).map(([award, words]) => {
    const givers = [...groups, ...sequences, ...counters].filter((rule) => rule.award === award);
    return (
      givers.length > 0 &&
      `${listed(
        table,
        givers.map(({ id }) => id),
      )} ${words}.`
    );
  });
  const after = missions?.extraBallAfter;
  return [...sentences, after && `Mission number ${after} lights an extra ball.`]
    .filter(Boolean)
    .join(' ');
}

const TAKE_AIM: Draft = [
  'Take aim',
  'Hold a flipper up to catch the ball. A later flip goes wider.',
];

export function rulesInBrief(table: BuiltTable, mode: string): Guide {
  const { goal, missions, skillShot, groups, saveSeconds } = table.rules;
  const lock = lockOf(table)?.rule;
  if (mode === 'one-ball')
    return lines([
      ['Goal', `Pass ${formatScore(goal)} points before your ball drains.`],
      ['Best shots', bestShots(table, 1)],
      ['Sets', sets(table)],
      TAKE_AIM,
    ]);
  const isPlain = !missions && !lock;
  const wizard = missions?.wizard
    ? ` All ${missions.list.length} light the ${missions.wizard.name}.`
    : '';
  const laneChange = groups.some(({ rotates }) => rotates) ? ' Flippers move the lit lanes.' : '';
  return lines([
    ['Follow the arrow', !isPlain && 'A golden arrow always marks your next shot.'],
    ['Best shots', isPlain && bestShots(table, THREE_BALL_SCALE)],
    ['Sets', isPlain && sets(table)],
    ['Missions', missions && `The ${nameOf(table, missions.startAt)} starts one.${wizard}`],
    [
      'Multiball',
      lock &&
        `The ${listed(table, lock.litBy)} lights a lock at the ${nameOf(table, lock.saucer)}. Lock ${lock.multiball.balls} balls.`,
    ],
    ['Skill shot', skillShot && `Plunge for the marked shot.${laneChange}`],
    ['Awards', awards(table)],
    [
      'Ball save',
      isPlain && saveSeconds > 0 && `A ball that drains in its first ${saveSeconds} s comes back.`,
    ],
    ['Nudge', 'Shove a ball off an outlane post. Two warnings, then a tilt.'],
  ]);
}
