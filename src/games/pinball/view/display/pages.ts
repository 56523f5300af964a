// What is on the display. Whatever happens above it, the bottom line says what to do next.
import { formatScore } from '../../../../platform/format';
import { itemAt } from '../../../../sim/data';
import { TICK_SECONDS } from '../../../../sim/time';
import { playerScores } from '../../rules/players';
import { isReadyToLaunch, type PinballState } from '../../rules/state';
import type { Table } from '../../rules/table/table';
import { bonusOf } from '../../rules/three-ball/bonus';
import { missionAt } from '../../rules/three-ball/missions';
import { ranksOf } from '../../rules/three-ball/ranks';
import type { Turn } from '../../rules/three-ball/state';
import type { Moment } from '../moment';
import type { DisplayTheme, Occasion } from './animations';
import { ANNOUNCEMENTS, FEATS, linesOf, USUAL_SECONDS, type Announcement } from './announcements';
import { COLUMNS, widthOf, type Dots } from './dots';
import { SMALL } from './font';

const BOTTOM_LINE = 25;
const QUIET = 0.86;
/** The scores of the players who wait. */
const DIM = 0.65;
const ATTRACT_SECONDS = 3;
const TURN_SECONDS = 2;

/** `name` is the table's. */
export function drawPage(dots: Dots, moment: Moment, theme: DisplayTheme, name = ''): void {
  dots.time = moment.time;
  dots.clear();
  drawTop(dots, moment, theme, name);
  dots.clear(BOTTOM_LINE - 1);
  dots.write(advice(moment), SMALL, BOTTOM_LINE);
}

function twoLines(dots: Dots, headline: string, detail: string): void {
  dots.headline(headline, detail ? 0 : 4);
  dots.write(detail, SMALL, 16, QUIET);
}

/** What the title shows in turn. */
function attractPages(
  { rules: { missions, lock } }: Table,
  name: string,
): [Occasion, string, string][] {
  const pages: [Occasion, string, string][] = [['title', name, 'Pinball']];
  if (missions) pages.push(['mission', 'Missions', `${missions.list.length} to finish`]);
  if (lock) pages.push(['multiball', lock.multiball.name, `Lock ${lock.multiball.balls} balls`]);
  return [...pages, ['cheer', 'Free play', 'Afterglow Arcade']];
}

function drawTop(dots: Dots, moment: Moment, theme: DisplayTheme, name: string): void {
  const { state, turn, time, table } = moment;
  const { animations } = theme;
  const showsFeats = !turn || !table.rules.missions;
  const isShared = state.waiting.length > 0;
  if (moment.isTitle) {
    const pages = attractPages(table, name);
    const [occasion, ...lines] = itemAt(pages, Math.floor(time / ATTRACT_SECONDS) % pages.length);
    animations[occasion](dots, time % ATTRACT_SECONDS, moment);
    twoLines(dots, ...lines);
  } else if (state.outcome && isShared) {
    drawPlayers(dots, state, `Player ${state.player + 1} wins`, '');
  } else if (state.outcome) {
    animations[state.outcome === 'won' ? 'cheer' : 'title'](dots, time, moment);
    twoLines(dots, state.outcome === 'won' ? 'You win' : 'Game over', formatScore(state.score));
  } else if (turn?.isTilted) {
    animations.danger(dots, time, moment);
    dots.headline('Tilt', 4);
  } else if (turn?.count && turn.count.line >= 0) {
    drawBonus(dots, table, turn, turn.count.line);
  } else if (
    !announce(dots, moment, theme, ANNOUNCEMENTS) &&
    !(showsFeats && announce(dots, moment, theme, FEATS))
  ) {
    if (isShared && isReadyToLaunch(state) && !turn?.autoLaunches)
      return drawPlayers(dots, state, `Player ${state.player + 1}`, ballOf(state));
    theme.idle?.(dots, time, moment);
    drawScore(dots, moment);
  }
}

/** Returns whether there was anything to say. */
function announce(
  dots: Dots,
  moment: Moment,
  theme: DisplayTheme,
  list: readonly Announcement[],
): boolean {
  const news = list.find(({ event, seconds = USUAL_SECONDS }) => moment.since(event) < seconds);
  const event = news && moment.latest.get(news.event);
  if (!event) return false;
  const age = moment.since(news.event);
  const own = theme.events?.[news.event];
  (own?.animation ?? (news.occasion && theme.animations[news.occasion]))?.(dots, age, moment);
  if (age < (news.wordsAfter ?? 0)) return true;
  const [headline, detail] = linesOf(news, event, moment);
  twoLines(dots, own?.headline ?? headline, detail);
  return true;
}

function ballOf({ ballsPerGame, ballsLeft }: PinballState): string {
  return `Ball ${ballsPerGame - ballsLeft + 1}`;
}

/** Every player's score, two to a row. */
function drawPlayers(dots: Dots, state: PinballState, title: string, corner: string): void {
  dots.write(title, SMALL, 0, 1, corner ? 0 : 0.5);
  dots.write(corner, SMALL, 0, QUIET, 1);
  for (const [player, score] of playerScores(state).entries()) {
    const words = `${player + 1}: ${formatScore(score)}`;
    const fits = widthOf(words, SMALL) < COLUMNS / 2 - 1;
    const level = player === state.player ? 1 : DIM;
    dots.write(fits ? words : formatScore(score), SMALL, player < 2 ? 8 : 16, level, player % 2);
  }
}

function drawBonus(dots: Dots, table: Table, turn: Turn, line: number): void {
  const item = table.bonusItems[line];
  if (!item)
    return twoLines(dots, formatScore(bonusOf(table, turn)), `Total at ${turn.multiplier}X`);
  const count = itemAt(turn.tallies, line);
  twoLines(dots, formatScore(count * item.each), `${item.name} X ${count}`);
}

/**
 * In a mission or multiball the score takes turns with what the next shot pays. A one-shot mission
 * always shows its falling value.
 */
function drawScore(dots: Dots, { state, objective, turn, table, time }: Moment): void {
  const { steps, clock, worth } = objective ?? {};
  const player = state.waiting.length > 0 ? `P${state.player + 1} ` : '';
  let title = objective?.title ?? 'Score';
  let corner = clock
    ? String(Math.ceil(clock.left))
    : steps
      ? `${steps.made} of ${steps.goal}`
      : player + ballOf(state);
  // A mission that runs on under a multiball takes turns with it.
  if (turn?.mission && turn.multiball && time % (2 * TURN_SECONDS) > TURN_SECONDS) {
    const { name, seconds } = missionAt(table, turn.mission.index);
    title = name;
    corner = String(Math.ceil(seconds - turn.mission.ticks * TICK_SECONDS));
  }
  dots.write(title, SMALL, 0, QUIET, 0, COLUMNS - widthOf(corner, SMALL) - 3);
  dots.write(corner, SMALL, 0, clock ? 1 : QUIET, 1);
  const showsWorth = steps && (steps.goal === 1 || (time / TURN_SECONDS) % 2 < 1);
  dots.headline(showsWorth && worth ? `+${formatScore(worth)}` : formatScore(state.score), 9);
  if (clock && steps) dots.box(0, 8, Math.round((COLUMNS * steps.made) / steps.goal), 1, 0.55);
}

function advice({ state, objective, turn, isTitle, table }: Moment): string {
  const { goal, score, threeBall, outcome } = state;
  if (isTitle) return 'Ready when you are';
  const rank = threeBall && ranksOf(table)[threeBall.rank];
  if (outcome) return rank ? `Rank - ${rank}` : '';
  if (objective) return objective.call;
  if (turn?.isTilted) return 'No bonus';
  if (turn?.count) return `Base bonus ${formatScore(table.rules.bonus.base)}`;
  if (isReadyToLaunch(state)) return 'Launch the ball';
  return goal !== null && score < goal ? `${goal - score} to go` : 'Keep going';
}
