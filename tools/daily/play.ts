// The bots play the daily challenges, as a player's session sets them up.
import { contestFor } from '../../src/daily/contest';
import { addDays } from '../../src/daily/dates';
import { pointsOf } from '../../src/daily/medals';
import { dailyOn, type Daily } from '../../src/daily/schedule';
import { checkGame } from '../../src/games/catalogue';
import { Run } from '../../src/sim/run';
import type { SkillName } from '../../src/sim/skills';

/** As in the simulator. */
const LONGEST_SECONDS = 900;

export interface PlayedDay {
  daily: Daily;
  points: number;
  medal: number;
  seconds: number;
  hasEnded: boolean;
}

function datesOf(year: number): string[] {
  const dates = Array.from({ length: 366 }, (_, index) => addDays(`${year}-01-01`, index));
  return dates.filter((date) => date.startsWith(String(year)));
}

async function playDay(date: string, bot: SkillName): Promise<PlayedDay> {
  const daily = dailyOn(date);
  const rules = await checkGame(daily.twist.game).loadRules(daily.twist.stage, daily.twist.mode);
  const { terms, medalFor } = contestFor(daily, rules.knobs);
  const run = new Run(rules, { ...terms, seed: daily.seed }, bot);
  run.playUntil(LONGEST_SECONDS);
  const summary = rules.summary(run.state);
  const { seconds, isOver: hasEnded } = run;
  return { daily, points: pointsOf(summary), medal: medalFor(summary), seconds, hasEnded };
}

export async function playYear(year: number, bot: SkillName): Promise<PlayedDay[]> {
  const days = [];
  for (const date of datesOf(year)) days.push(await playDay(date, bot));
  return days;
}

/** The share of days with this medal or a better one. */
export function shareWith(days: readonly PlayedDay[], medal: number): number {
  return days.filter((day) => day.medal >= medal).length / days.length;
}
