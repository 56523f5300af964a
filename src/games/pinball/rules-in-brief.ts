// A table's rules in brief, from its file, for each mode's card. The guide has the rest.
import { formatScore } from '../../platform/format';
import type { Guide } from '../contract/game';
import { describeRule, listed, rulesToward, titleOf } from './rule-words';
import { THREE_BALL_SCALE } from './rules/scoring';
import type { BuiltTable } from './rules/table/build';
import type { Award } from './rules/table/rules-schema';
import { nameOf } from './rules/table/shots';
import { specialOf, TOP_MULTIPLIER } from './rules/three-ball/awards';
import { lockOf } from './rules/three-ball/multiball';

/** A line with no text is left out. */
export type Draft = readonly [title: string, text: string | false | null | undefined];

/** What fits on the card. */
const MOST_STAGES = 4;
const MOST_LIGHTS = 2;
/** A special has lines of its own. */
const AWARD_WORDS: Record<Exclude<Award, 'special'>, string> = {
  multiplier: `multiplies your bonus, up to ${TOP_MULTIPLIER}×`,
  kickback: 'relights the kickback',
  'extra-ball': 'earns an extra ball',
};

/** A line that repeats another is left out too. */
export function lines(drafts: readonly Draft[]): Guide {
  const all = drafts.flatMap(([title, text]) => (text ? [{ title, text }] : []));
  return [...new Map(all.map((line) => [line.title + line.text, line])).values()];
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
  const { groups, sequences, counters, lights, missions } = table.rules;
  const rules = [...groups, ...sequences, ...counters, ...lights];
  const sentences = Object.entries(AWARD_WORDS).map(([award, words]) => {
    const givers = rules.filter((rule) => rule.award === award);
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

/** The stages on the way to the special, numbered. A set is left to the light that it lights. */
function toTheSpecial(table: BuiltTable, isOneBall: boolean): Draft[] {
  const special = specialOf(table);
  if (!special) return [];
  const stages = rulesToward(table, special).map((rule): Draft => {
    if (rule.id !== special)
      return [
        titleOf(table, rule),
        ('litBy' in rule || 'goal' in rule) && describeRule(table, rule),
      ];
    const points = formatScore(rule.score * (isOneBall ? 1 : THREE_BALL_SCALE));
    const prize = isOneBall ? `${points} points` : `${points} and another ball`;
    return [titleOf(table, rule), `${describeRule(table, rule)} It wins ${prize}.`];
  });
  return lines(stages)
    .slice(-MOST_STAGES)
    .map(({ title, text }, index) => [`${index + 1} · ${title}`, text]);
}

function lightsInBrief(table: BuiltTable): string {
  return table.rules.lights
    .filter(({ litBy }) => litBy.length > 0)
    .slice(0, MOST_LIGHTS)
    .map((light) => `${titleOf(table, light)}: lit by the ${listed(table, light.litBy)}.`)
    .join(' ');
}

export function extraFlippers({ flippers, mainFlippers }: BuiltTable): Draft {
  const extra = flippers.filter((flipper) => !mainFlippers.includes(flipper));
  const buttons = [...new Set(extra.map(({ button }) => button))];
  const [title, them] = extra.length > 1 ? ['Extra flippers', 'them'] : ['Extra flipper', 'it'];
  const control =
    buttons.length > 1 ? 'The flipper buttons work' : `The ${buttons[0]} flipper’s button works`;
  return [title, extra.length > 0 && `${control} ${them} too.`];
}

const TAKE_AIM: Draft = [
  'Take aim',
  'Hold a flipper up to catch the ball. A later flip goes wider.',
];

export function rulesInBrief(table: BuiltTable, mode: string): Guide {
  const { goal, missions, skillShot, groups, saveSeconds } = table.rules;
  const lock = lockOf(table)?.rule;
  const stages = toTheSpecial(table, mode === 'one-ball');
  const hasSpecial = stages.length > 0;
  if (mode === 'one-ball')
    return lines([
      ['Goal', `Pass ${formatScore(goal)} points before your ball drains.`],
      ...stages,
      ['Best shots', !hasSpecial && bestShots(table, 1)],
      ['Sets', !hasSpecial && sets(table)],
      ['Lights', !hasSpecial && lightsInBrief(table)],
      extraFlippers(table),
      TAKE_AIM,
    ]);
  const isPlain = !missions && !lock && !hasSpecial;
  const wizard = missions?.wizard
    ? ` All ${missions.list.length} light the ${missions.wizard.name}.`
    : '';
  const laneChange = groups.some(({ rotates }) => rotates) ? ' Flippers move the lit lanes.' : '';
  return lines([
    ['Follow the arrow', !isPlain && 'A golden arrow always marks your next shot.'],
    ...stages,
    ['Best shots', isPlain && bestShots(table, THREE_BALL_SCALE)],
    ['Sets', isPlain && sets(table)],
    ['Missions', missions && `The ${nameOf(table, missions.startAt)} starts one.${wizard}`],
    [
      'Multiball',
      lock &&
        `The ${listed(table, lock.litBy)} lights a lock at the ${nameOf(table, lock.saucer)}. ` +
          `Lock ${lock.multiball.balls} balls${lock.stacks ? ', even during a mission' : ''}.`,
    ],
    ['Lights', !hasSpecial && lightsInBrief(table)],
    ['Skill shot', skillShot && `Plunge for the marked shot.${laneChange}`],
    ['Awards', awards(table)],
    [
      'Ball save',
      isPlain && saveSeconds > 0 && `A ball that drains in its first ${saveSeconds} s comes back.`,
    ],
    ['Nudge', 'Shove a ball off an outlane post. Two warnings, then a tilt.'],
  ]);
}
