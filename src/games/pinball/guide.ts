// A table's rules in words, from its file: a card for each mode, and the page that has the rest.
import { formatScore } from '../../platform/format';
import type { Presentation } from '../contract/game';
import { RECOVERY_SECONDS } from './rules/parts/flipper';
import { THREE_BALL_SCALE } from './rules/scoring';
import type { BuiltTable } from './rules/table/build';
import type { Award, Mission } from './rules/table/rules-schema';
import { nameOf } from './rules/table/shots';
import { TOP_MULTIPLIER } from './rules/three-ball/awards';
import { jackpotsNeeded, lockOf } from './rules/three-ball/multiball';

type Lines = NonNullable<Presentation['guide']>;
/** A line with no text is left out. */
type Draft = readonly [title: string, text: string | false | null | undefined];

/** A longer list ends with a count of the rest. */
const MOST_NAMED = 4;
const AWARD_WORDS: Record<Award, string> = {
  multiplier: `multiplies your bonus, up to ${TOP_MULTIPLIER}×`,
  kickback: 'relights the kickback',
  'extra-ball': 'earns an extra ball',
};
const ORDER_WORDS: Record<Mission['order'], string> = {
  any: '',
  listed: ', in order',
  alternating: ', never the same twice running',
  roving: ', whichever is lit',
};

function lines(drafts: readonly Draft[]): Lines {
  return drafts.flatMap(([title, text]) => (text ? [{ title, text }] : []));
}

function listed(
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

function awards(table: BuiltTable): string {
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

export function rulesInBrief(table: BuiltTable, mode: string): Lines {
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

function missionLine(table: BuiltTable, mission: Mission, index: number): Draft {
  const { name, brief, goal, shots, order, seconds } = mission;
  const task = `Make ${goal} of the ${listed(table, shots)}${ORDER_WORDS[order]}.`;
  return [`Mission ${index + 1} · ${name}`, `${brief ?? task} You have ${seconds} s.`];
}

export function guideTo(table: BuiltTable): Lines {
  const { goal, saveSeconds, combos, missions, groups, sequences, counters } = table.rules;
  const lock = lockOf(table)?.rule;
  const save =
    saveSeconds > 0 ? `A ball that drains in its first ${saveSeconds} s comes back. ` : '';
  const tasks = [
    ...groups.map(
      ({ id, of }) => [id, `every one of ${listed(table, of, 'conjunction')}`] as const,
    ),
    ...sequences.map(
      ({ id, of }) => [id, `${listed(table, of, 'conjunction')}, in order`] as const,
    ),
    ...counters.map(
      ({ id, of, goal: count }) => [id, `${count} of the ${listed(table, of)}`] as const,
    ),
  ];
  return lines([
    [
      'One ball',
      `Pass ${formatScore(goal)} points on the bare table. The rules of Three balls do not apply.`,
    ],
    [
      'Catch and pass',
      'Hold a flipper up to catch a ball from the inlane. Leave it down, and a falling ball bounces to the other. ' +
        'From a cradle, let go and flip again at once to pass it off the post.',
    ],
    ['Backhand', 'Flip a cradled ball early to shoot up its own side.'],
    [
      'Weak flips',
      `A flip within ${RECOVERY_SECONDS} s of that flipper’s last is weak. Drumming weakens it until you pause.`,
    ],
    ['Sets', tasks.map(([id, task]) => `${nameOf(table, id)}: ${task}.`).join(' ')],
    ['Three balls', `${save}A bonus is counted after each ball. ${awards(table)}`.trim()],
    [
      'Combos',
      combos && `Make the ${listed(table, combos.shots)} within ${combos.seconds} s of the last.`,
    ],
    [
      lock?.multiball.name ?? '',
      lock &&
        `${jackpotsNeeded(lock.multiball)} jackpots at the ${listed(table, lock.multiball.shots)} light a super jackpot at the ${nameOf(table, lock.saucer)}.` +
          (missions ? ' Locks wait until a mission is over.' : ''),
    ],
    [
      'Kickers off',
      'Bumpers or slingshots that fire on and on are switched off until your next shot.',
    ],
    ...(missions?.list ?? []).map((mission, index) => missionLine(table, mission, index)),
  ]);
}
