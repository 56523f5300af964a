import type { Game } from '../games/contract/game';
import { meetsTerms } from '../session/challenge';
import { beatOptions, readLink, withOptions } from '../session/links';
import type { Knobs } from '../sim/knobs';
import { contestFor } from './contest';
import { addDays, today } from './dates';
import { linkToDay } from './links';
import { dailyOn } from './schedule';

/** How many days before and after today are looked through. */
const SEARCHED = { before: 3660, after: 366 };

/** The day whose terms a challenge link has, with a link to the same challenge there. A recording names no date. */
export function recogniseDaily(
  challenge: string,
  game: Game,
  knobs: Knobs,
): { title: string; link: string } | null {
  const options = readLink(challenge, game, knobs);
  const now = today();
  for (let days = SEARCHED.after; days >= -SEARCHED.before; days--) {
    const daily = dailyOn(addDays(now, days));
    if (daily.seed !== options.seed || daily.twist.game !== game.id) continue;
    const { terms, title } = contestFor(daily, knobs);
    if (meetsTerms(terms, options))
      return { title, link: withOptions(linkToDay(daily.date), beatOptions(options.beat)) };
  }
  return null;
}
