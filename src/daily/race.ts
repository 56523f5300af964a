// A result's link holds its run, for a friend to race. The code for recordings is fetched only when one is met.
import { checkGame } from '../games/catalogue';
import { meetsTerms, targetOf } from '../session/challenge';
import type { GameSession } from '../session/game-session';
import { beatOptions, readRunOptions, withOptions } from '../session/links';
import type { Journey } from '../watch/checking';
import type { Race } from '../watch/lazy-race';
import { contestFor } from './contest';
import { linkToDay } from './links';
import type { Daily } from './schedule';

/** With the words before it, the line stays under the 2,000 characters that some chat apps allow a message. */
const LONGEST_ADDRESS = 1800;
const OTHER_TERMS =
  'The link’s recording cannot be raced. It is not a run of this day’s challenge.';

async function packedRun(session: GameSession): Promise<string | null> {
  const [{ recordingIn }, { packRecording }] = await Promise.all([
    import('../ui/widgets/send-run'),
    import('../recordings/link'),
  ]);
  const recording = await recordingIn(session);
  return recording && packRecording(recording);
}

/** Of the day, with the run that has just ended to beat if it was ranked, and to race if it fits. */
export async function addressOfRun(session: GameSession, { date }: Daily): Promise<string> {
  const site = location.origin + location.pathname;
  if (session.unranked) return site + linkToDay(date);
  const plain = withOptions(linkToDay(date), beatOptions(targetOf(session.run)));
  // A result is worth sending even without its recording.
  const run = await packedRun(session).catch(() => null);
  const race = site + withOptions(plain, { run });
  return race.length <= LONGEST_ADDRESS ? race : site + plain;
}

/** The link's recording, if it was played on the day's terms. */
export async function loadDailyRace(
  daily: Daily,
  query: URLSearchParams,
  journey: Journey,
): Promise<Omit<Race, 'query'>> {
  const game = checkGame(daily.twist.game);
  const { loadRace } = await import('../watch/lazy-race');
  const race = await loadRace(game, query, journey, 'daily');
  if (!race.rival) return race;
  const { knobs } = await game.loadRules(daily.twist.stage, daily.twist.mode);
  const { options } = readRunOptions(race.query, game, knobs);
  return meetsTerms(contestFor(daily, knobs).terms, options) ? race : { problems: [OTHER_TERMS] };
}
