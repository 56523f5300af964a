// What is on the display. Whatever happens above it, the bottom line says what to do next.
import { formatScore } from '../../../../platform/format';
import { itemAt } from '../../../../sim/data';
import { isReadyToLaunch } from '../../rules/state';
import type { Table } from '../../rules/table/table';
import { bonusOf } from '../../rules/three-ball/bonus';
import { ranksOf } from '../../rules/three-ball/ranks';
import type { Turn } from '../../rules/three-ball/state';
import type { Moment } from '../moment';
import { bouncingBalls, fireworks, hazard, rocket, warp, type Animation } from './animations';
import { ANNOUNCEMENTS, FEATS, linesOf, USUAL_SECONDS, type Announcement } from './announcements';
import { COLUMNS, widthOf, type Dots } from './dots';
import { SMALL } from './font';

const BOTTOM_LINE = 25;
const QUIET = 0.86;
const ATTRACT_SECONDS = 3;
const TURN_SECONDS = 2;

/** `name` is the table's. */
export function drawPage(dots: Dots, moment: Moment, name = ''): void {
  dots.time = moment.time;
  dots.clear();
  drawTop(dots, moment, name);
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
): [Animation, string, string][] {
  const pages: [Animation, string, string][] = [[warp, name, 'Pinball']];
  if (missions) pages.push([rocket, 'Missions', `${missions.list.length} to finish`]);
  if (lock) pages.push([bouncingBalls, lock.multiball.name, `Lock ${lock.multiball.balls} balls`]);
  return [...pages, [fireworks, 'Free play', 'Afterglow Arcade']];
}

function drawTop(dots: Dots, moment: Moment, name: string): void {
  const { state, turn, time, table } = moment;
  const showsFeats = !turn || !table.rules.missions;
  if (moment.isTitle) {
    const pages = attractPages(table, name);
    const [animation, ...lines] = itemAt(pages, Math.floor(time / ATTRACT_SECONDS) % pages.length);
    animation(dots, time % ATTRACT_SECONDS);
    twoLines(dots, ...lines);
  } else if (state.outcome) {
    (state.outcome === 'won' ? fireworks : warp)(dots, time);
    twoLines(dots, state.outcome === 'won' ? 'You win' : 'Game over', formatScore(state.score));
  } else if (turn?.isTilted) {
    hazard(dots, time);
    dots.headline('Tilt', 4);
  } else if (turn?.count && turn.count.line >= 0) {
    drawBonus(dots, table, turn, turn.count.line);
  } else if (
    !announce(dots, moment, ANNOUNCEMENTS) &&
    !(showsFeats && announce(dots, moment, FEATS))
  ) {
    drawScore(dots, moment);
  }
}

/** Returns whether there was anything to say. */
function announce(dots: Dots, moment: Moment, list: readonly Announcement[]): boolean {
  const news = list.find(({ event, seconds = USUAL_SECONDS }) => moment.since(event) < seconds);
  const event = news && moment.latest.get(news.event);
  if (!event) return false;
  const age = moment.since(news.event);
  news.animation?.(dots, age);
  if (age >= (news.wordsAfter ?? 0)) twoLines(dots, ...linesOf(news, event, moment));
  return true;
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
function drawScore(dots: Dots, { state, objective, time }: Moment): void {
  const { steps, clock, worth } = objective ?? {};
  const ball = `Ball ${state.ballsPerGame - state.ballsLeft + 1}`;
  const corner = clock
    ? String(Math.ceil(clock.left))
    : steps
      ? `${steps.made} of ${steps.goal}`
      : ball;
  dots.write(objective?.title ?? 'Score', SMALL, 0, QUIET, 0, COLUMNS - widthOf(corner, SMALL) - 3);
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
