// What is on the display. Whatever happens above it, the bottom line says what to do next.
import { formatScore } from '../../../../platform/format';
import { itemAt } from '../../../../sim/data';
import { isReadyToLaunch } from '../../rules/state';
import { BASE_BONUS, BONUS_ITEMS, bonusOf } from '../../rules/voyage/bonus';
import { RANK_TITLES } from '../../rules/voyage/ranks';
import type { Turn } from '../../rules/voyage/state';
import type { Moment } from '../moment';
import { bouncingBalls, fireworks, hazard, rocket, warp, type Animation } from './animations';
import { ANNOUNCEMENTS, FEATS, linesOf, USUAL_SECONDS, type Announcement } from './announcements';
import { COLUMNS, type Dots } from './dots';
import { SMALL } from './font';

const BOTTOM_LINE = 25;
const QUIET = 0.86;
const ATTRACT: readonly (readonly [Animation, string, string])[] = [
  [warp, 'Astro', 'Pinball'],
  [rocket, 'Missions', 'Rise to admiral'],
  [bouncingBalls, 'Multiball', 'Lock three balls'],
  [fireworks, 'Free play', 'Afterglow Arcade'],
];
const ATTRACT_SECONDS = 3;
const TURN_SECONDS = 2;

export function drawPage(dots: Dots, moment: Moment): void {
  dots.clear();
  drawTop(dots, moment);
  dots.clear(BOTTOM_LINE - 1);
  dots.write(advice(moment), SMALL, BOTTOM_LINE);
}

function twoLines(dots: Dots, headline: string, detail: string): void {
  dots.headline(headline, detail ? 0 : 4);
  dots.write(detail, SMALL, 16, QUIET);
}

function drawTop(dots: Dots, moment: Moment): void {
  const { state, turn, time } = moment;
  if (moment.isTitle) {
    const [animation, ...lines] = itemAt(
      ATTRACT,
      Math.floor(time / ATTRACT_SECONDS) % ATTRACT.length,
    );
    animation(dots, time % ATTRACT_SECONDS);
    twoLines(dots, ...lines);
  } else if (state.outcome) {
    (state.outcome === 'won' ? fireworks : warp)(dots, time);
    twoLines(dots, state.outcome === 'won' ? 'You win' : 'Game over', formatScore(state.score));
  } else if (turn?.isTilted) {
    hazard(dots, time);
    dots.headline('Tilt', 4);
  } else if (turn?.count && turn.count.line >= 0) {
    drawBonus(dots, turn, turn.count.line);
  } else if (!announce(dots, moment, ANNOUNCEMENTS) && (turn || !announce(dots, moment, FEATS))) {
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

function drawBonus(dots: Dots, turn: Turn, line: number): void {
  const item = BONUS_ITEMS[line];
  if (!item) return twoLines(dots, formatScore(bonusOf(turn)), `Total at ${turn.multiplier}X`);
  const count = turn.tallies[item.tally];
  twoLines(dots, formatScore(count * item.each), `${item.label} X ${count}`);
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
  dots.write(objective?.title ?? 'Score', SMALL, 0, QUIET, 0);
  dots.write(corner, SMALL, 0, clock ? 1 : QUIET, 1);
  const showsWorth = steps && (steps.goal === 1 || (time / TURN_SECONDS) % 2 < 1);
  dots.headline(showsWorth && worth ? `+${formatScore(worth)}` : formatScore(state.score), 9);
  if (clock && steps) dots.box(0, 8, Math.round((COLUMNS * steps.made) / steps.goal), 1, 0.55);
}

function advice({ state, objective, turn, isTitle }: Moment): string {
  const { goal, score, voyage, outcome } = state;
  if (isTitle) return 'Ready when you are';
  if (outcome) return voyage ? `Rank - ${itemAt(RANK_TITLES, voyage.rank)}` : '';
  if (turn)
    return (
      objective?.call ?? (turn.isTilted ? 'No bonus' : `Base bonus ${formatScore(BASE_BONUS)}`)
    );
  if (isReadyToLaunch(state)) return 'Launch the ball';
  return goal !== null && score < goal ? `${goal - score} to go` : 'Keep going';
}
