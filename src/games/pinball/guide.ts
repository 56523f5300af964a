// A table's How to play page, from its file.
import { formatScore } from '../../platform/format';
import type { Guide } from '../contract/game';
import { describeRule, listed, rulesToward, taskOf, titleOf } from './rule-words';
import { awards, extraFlippers, lines, type Draft } from './rules-in-brief';
import { RECOVERY_SECONDS } from './rules/parts/flipper';
import type { BuiltTable } from './rules/table/build';
import type { Mission } from './rules/table/modes-schema';
import { nameOf } from './rules/table/shots';
import { specialOf } from './rules/three-ball/awards';
import { jackpotsNeeded, lockOf } from './rules/three-ball/multiball';

const ORDER_WORDS: Record<Mission['order'], string> = {
  any: '',
  listed: ', in order',
  alternating: ', never the same twice running',
  roving: ', whichever is lit',
};

const STACKED = ' Start it during a mission, and each shot counts for both.';
const UNSTACKED = ' Locks wait until a mission is over.';

function missionLine(table: BuiltTable, mission: Mission, index: number): Draft {
  const { name, brief, goal, shots, order, seconds } = mission;
  const task = `Make ${goal} of the ${listed(table, shots)}${ORDER_WORDS[order]}.`;
  return [`Mission ${index + 1} · ${name}`, `${brief ?? task} You have ${seconds} s.`];
}

export function guideTo(table: BuiltTable): Guide {
  const { goal, saveSeconds, combos, missions, groups, sequences, counters, lights } = table.rules;
  const lock = lockOf(table)?.rule;
  const save =
    saveSeconds > 0 ? `A ball that drains in its first ${saveSeconds} s comes back. ` : '';
  const special = specialOf(table);
  const oneBall =
    lights.length > 0
      ? '. Sets and lights work as in Three balls, but its other rules do not apply.'
      : ' on the bare table. The rules of Three balls do not apply.';
  const prize = special ? 'A special wins another ball. ' : '';
  const sets = [...groups, ...sequences, ...counters];
  const tasks = sets
    .filter(({ brief }) => !brief)
    .map((rule) => `${nameOf(table, rule.id)}: ${taskOf(table, rule)}.`);
  const described = new Set([...sets.filter(({ brief }) => brief), ...lights]);
  // Those on the way to a special come first, in the order that they are made.
  const first = special ? rulesToward(table, special).filter((rule) => described.has(rule)) : [];
  return lines([
    ['One ball', `Pass ${formatScore(goal)} points${oneBall}`],
    [
      'Catch and pass',
      'Hold a flipper up to catch a ball from the inlane. Leave it down, and a falling ball bounces to the other. ' +
        'From a cradle, let go and flip again at once to pass it off the post.',
    ],
    extraFlippers(table),
    ['Backhand', 'Flip a cradled ball early to shoot up its own side.'],
    [
      'Weak flips',
      `A flip within ${RECOVERY_SECONDS} s of that flipper’s last is weak. Drumming weakens it until you pause.`,
    ],
    ['Sets', tasks.join(' ')],
    ...[...new Set([...first, ...described])].map((rule): Draft => [
      titleOf(table, rule),
      describeRule(table, rule),
    ]),
    ['Three balls', `${save}A bonus is counted after each ball. ${prize}${awards(table)}`.trim()],
    [
      'Combos',
      combos && `Make the ${listed(table, combos.shots)} within ${combos.seconds} s of the last.`,
    ],
    [
      lock?.multiball.name ?? '',
      lock &&
        `${jackpotsNeeded(lock.multiball)} jackpots at the ${listed(table, lock.multiball.shots)} light a super jackpot at the ${nameOf(table, lock.saucer)}.` +
          (missions ? (lock.stacks ? STACKED : UNSTACKED) : ''),
    ],
    [
      'Kickers off',
      'A bumper, slingshot or other machine that works on and on is switched off until your next shot.',
    ],
    ...(missions?.list ?? []).map((mission, index) => missionLine(table, mission, index)),
  ]);
}
