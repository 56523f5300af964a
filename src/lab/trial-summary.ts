import { formatPercent, formatScore, formatTime } from '../platform/format';
import type { Result } from '../sim/trial';
import { quantile } from '../sim/quantile';

/** The quartiles. */
export function spreadOf(
  results: readonly Result[],
  figure: 'score' | 'seconds',
): Record<'low' | 'median' | 'high', number> {
  const values = results.map((result) => result[figure]);
  return {
    low: quantile(values, 0.25),
    median: quantile(values, 0.5),
    high: quantile(values, 0.75),
  };
}

/** A game that was cut off might have gone on to any score, so the true median may be higher. */
function medianInWords(
  results: readonly Result[],
  figure: 'score' | 'seconds',
  format: (value: number) => string,
): string {
  const least = spreadOf(results, figure).median;
  const most = quantile(
    results.map((result) => (result.outcome ? result[figure] : Number.MAX_SAFE_INTEGER)),
    0.5,
  );
  return `${format(least)}${most > least ? '+' : ''}`;
}

/** One tuning's games in a line. Any that were cut off are counted apart, in a second. */
export function summariseTrials(results: readonly Result[], showsWins: boolean): string[] {
  const ended = results.filter(({ outcome }) => outcome);
  const won = ended.filter(({ outcome }) => outcome === 'won');
  const score = medianInWords(results, 'score', (value) => formatScore(Math.round(value)));
  const medians = `median ${score} in ${medianInWords(results, 'seconds', formatTime)}`;
  const wins = showsWins && ended.length > 0 && `wins ${formatPercent(won.length / ended.length)}`;
  if (ended.length === results.length) return [wins ? `${medians}, ${wins}` : medians];
  const cutOff = `${results.length - ended.length} cut off`;
  return [medians, wins ? `${wins} of ${ended.length}, ${cutOff}` : cutOff];
}
