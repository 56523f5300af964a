// `npm run daily -- YEAR [BOT…]` has the bots play each daily challenge of a year, and prints what medals are set from.
import { quantile } from '../src/sim/quantile';
import { checkChoice, checkInteger, messageOf, numberOrText } from '../src/sim/checks';
import { SKILL_NAMES, type SkillName } from '../src/sim/skills';
import { playYear, shareWith, type PlayedDay } from './daily/play';

function readArguments([year = '', ...bots]: string[]): { year: number; bots: SkillName[] } {
  try {
    return {
      year: checkInteger('year', numberOrText(year), 1000, 9999),
      bots: (bots.length > 0 ? bots : SKILL_NAMES).map((bot) =>
        checkChoice('bot', bot, SKILL_NAMES),
      ),
    };
  } catch (error) {
    console.error(messageOf(error));
    return process.exit(2);
  }
}

function rowFor(days: readonly PlayedDay[]): Record<string, number> {
  const at = (field: 'points' | 'seconds', share: number): number =>
    Math.round(
      quantile(
        days.map((day) => day[field]),
        share,
      ),
    );
  const percent = (medal: number): number => Number((100 * shareWith(days, medal)).toFixed(1));
  return {
    days: days.length,
    ended: days.filter(({ hasEnded }) => hasEnded).length,
    'median s': at('seconds', 0.5),
    'longest s': at('seconds', 1),
    least: at('points', 0),
    quartile: at('points', 0.25),
    median: at('points', 0.5),
    most: at('points', 1),
    'any medal %': percent(1),
    'silver or gold %': percent(2),
    'gold %': percent(3),
  };
}

const { year, bots } = readArguments(process.argv.slice(2));
for (const bot of bots) {
  const days = await playYear(year, bot);
  const names = new Set(days.map(({ daily }) => daily.twist.name));
  const rows = [...names].map((name) => [
    name,
    rowFor(days.filter(({ daily }) => daily.twist.name === name)),
  ]);
  console.log(`${bot}, ${year}`);
  console.table({ ...Object.fromEntries(rows), All: rowFor(days) });
}
