// One plain sentence on how a run went.
import { formatCount, formatPercent, formatScore, formatTime } from '../../../../platform/format';
import { itemAt } from '../../../../sim/data';
import { clamp } from '../../../../sim/math';
import { TICKS_PER_SECOND, ticks } from '../../../../sim/time';
import { scoresAt, startOf, type Outline } from './outline';
import type { Target } from './target';

/** A burst lasts a fifth of the run, within these seconds, and scores at this many times the run's rate. */
const BURST = { share: 0.2, shortest: 3, longest: 30, rate: 2 };
/** A closing bonus with this share of the score is the story, and no burst of play. */
const LARGE_FINISH = 0.25;
/** A shorter run has no shape to speak of. */
const SHORT_SECONDS = 12;

export function timeAt(tick: number): string {
  return formatTime(tick / TICKS_PER_SECOND);
}

function shapeOf(outline: Outline, end: number, score: number): string {
  const seconds = end / TICKS_PER_SECOND;
  if (score <= 0) return `You did not score in ${timeAt(end)}`;
  if (seconds < SHORT_SECONDS || startOf(outline) > 0)
    return `You scored ${formatCount(score, 'point')} in ${timeAt(end)}`;
  const atEnd = 1 - itemAt(scoresAt(outline, end - 1), 0) / score;
  if (atEnd >= LARGE_FINISH) return `The finish brought ${formatPercent(atEnd)} of your score`;
  const length = Math.round(clamp(seconds * BURST.share, BURST.shortest, BURST.longest));
  let burst = { from: 0, points: 0 };
  for (let from = 0; from < end; from += ticks(length) / 6) {
    const at = Math.min(from, end - ticks(length));
    const gain = (tick: number): number => itemAt(scoresAt(outline, tick), 0);
    const points = gain(at + ticks(length)) - gain(at);
    if (points > burst.points) burst = { from: at, points };
  }
  const share = Math.min(1, burst.points / score);
  if (share < (BURST.rate * length) / seconds)
    return `You averaged ${formatCount(Math.round((60 * score) / seconds), 'point')} a minute`;
  const part = share === 1 ? 'all' : formatPercent(share);
  return `You made ${part} of your score in the ${length} seconds from ${timeAt(burst.from)}`;
}

function standingOf(score: number, target?: Target): string {
  if (!target?.noun) return '';
  const gap = formatScore(Math.abs(score - target.score));
  if (score === target.score) return `, and matched ${target.noun}`;
  return score < target.score
    ? `, and ended ${gap} short of ${target.noun}`
    : `, and passed ${target.noun} by ${gap}`;
}

function contestRecap(outline: Outline, end: number, names: readonly string[]): string {
  const last = scoresAt(outline, end);
  const leader = last.indexOf(Math.max(...last));
  const leadIn = (scores: readonly number[]): number =>
    itemAt(scores, leader) - Math.max(...scores.toSpliced(leader, 1));
  if (leadIn(last) === 0) return `It ended level, at ${formatScore(itemAt(last, leader))}.`;
  const { standings } = outline;
  const [name, margin] = [names[leader], formatScore(leadIn(last))];
  if (startOf(outline) > 0) return `${name} finished ${margin} ahead.`;
  const deficit = standings.reduce((most, { scores }) => Math.max(most, -leadIn(scores)), 0);
  if (deficit === 0) return `${name} never trailed, and finished ${margin} ahead.`;
  const { tick } = itemAt(
    standings,
    standings.findLastIndex(({ scores }) => leadIn(scores) <= 0) + 1,
  );
  return `${name} came back from ${formatScore(deficit)} behind, and led from ${timeAt(tick)} on.`;
}

/** `end` is the run's last tick, and `names` has one for each score. */
export function recapOf(
  outline: Outline,
  end: number,
  names: readonly string[],
  target?: Target,
): string {
  if (names.length > 1) return contestRecap(outline, end, names);
  const score = itemAt(scoresAt(outline, end), 0);
  return `${shapeOf(outline, end, score)}${standingOf(score, target)}.`;
}
