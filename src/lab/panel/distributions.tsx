import type { VNode } from 'preact';
import { formatScore } from '../../platform/format';
import { binsFor, histogram } from '../statistics';
import { median, summariseTrials } from '../trial-summary';
import type { Pair, Result } from '../../sim/trial';

const MOST_BINS = 30;
/** Of the scale, so that it does not begin as one fat bar. */
const LEAST_TOP = 11;
/** In the plot's own units. One tuning's bars stand on the axis, and the other's hang from it. */
const PLOT = { width: 300, half: 44 };
const SIDES = [
  { name: 'tuned', label: 'This tuning', way: -1 },
  { name: 'usual', label: 'Default', way: 1 },
] as const;

function Caption({
  name,
  label,
  results,
  showsWins,
}: {
  name: string;
  label: string;
  results: readonly Result[];
  showsWins: boolean;
}): VNode {
  return (
    <p class={name}>
      <b>{label}</b>
      {results.length > 0 && (
        <span style={{ whiteSpace: 'pre-line', textAlign: 'end' }}>
          {summariseTrials(results, showsWins).join('\n')}
        </span>
      )}
    </p>
  );
}

/** The scores of both tunings on one scale, with a line at each median. */
export function Distributions({ pairs }: { pairs: readonly Pair[] }): VNode {
  const all = pairs.flatMap(({ tuned, usual }) => [tuned, usual]);
  const bins = binsFor(Math.max(LEAST_TOP, ...all.map(({ score }) => score)), MOST_BINS);
  const top = bins.width * bins.count;
  const sides = SIDES.map((side) => {
    const results = pairs.map((pair) => pair[side.name]);
    return {
      ...side,
      results,
      counts: histogram(
        results.map(({ score }) => score),
        bins,
      ),
    };
  });
  const tallest = Math.max(3, ...sides.flatMap(({ counts }) => counts));
  const showsWins = all.some(({ outcome }) => outcome === 'won');
  const [above, below] = sides.map((side) => (
    <Caption key={side.name} {...side} showsWins={showsWins} />
  ));
  const { width, half } = PLOT;
  return (
    <figure class="distributions" aria-label="Scores in the trials">
      {above}
      <svg viewBox={`0 ${-half} ${width} ${2 * half}`} aria-hidden="true">
        {sides.map(({ name, way, results, counts }) => (
          <g key={name} class={name} transform={`scale(1 ${way})`}>
            {counts.map((count, bin) => (
              <rect
                key={bin}
                x={(bin * width) / bins.count + 1}
                y={1}
                width={width / bins.count - 2}
                height={((half - 4) * count) / tallest}
              />
            ))}
            {results.length > 0 && (
              <path d={`M${(median(results, 'score') / top) * width} 0v${half}`} />
            )}
          </g>
        ))}
      </svg>
      <p class="axis">
        <span>0</span> <span>score</span> <span>{formatScore(top)}</span>
      </p>
      {below}
    </figure>
  );
}
