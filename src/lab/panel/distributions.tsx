import type { VNode } from 'preact';
import { formatScore } from '../../platform/format';
import { itemAt } from '../../sim/data';
import type { Result } from '../../sim/trial';
import { binsFor, histogram } from '../statistics';
import type { Batch } from '../trial-log';
import { spreadOf, summariseTrials } from '../trial-summary';
import type { Trials } from '../trials';
import { BatchCaption, colourOf } from './batches';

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

function tunedResults({ trials }: Batch): readonly Result[] {
  return itemAt(trials.results.value, 0);
}

/** An earlier tuning's scores: a line from the least to the most, and a box between the quartiles. */
function BoxPlot({ batch, top }: { batch: Batch; top: number }): VNode {
  const results = tunedResults(batch);
  const scores = results.map(({ score }) => score);
  const { low, median, high } = spreadOf(results, 'score');
  const place = (score: number): number => (score / top) * PLOT.width;
  const bar = (from: number, to: number, height: number): VNode => (
    <rect x={place(from)} y={-height / 2} width={Math.max(2, place(to - from))} height={height} />
  );
  return (
    <svg class="box" viewBox={`0 -7 ${PLOT.width} 14`} style={colourOf(batch)} aria-hidden="true">
      {bar(Math.min(...scores), Math.max(...scores), 1.5)}
      {bar(low, high, 8)}
      <path d={`M${place(median)} -7v14`} />
    </svg>
  );
}

/** The scores of both tunings and of `earlier` ones on one scale, with a line at each median. */
export function Distributions({
  trials,
  earlier,
}: {
  trials: Trials;
  earlier: readonly Batch[];
}): VNode {
  const paired = trials.results.value.map((results) => results.slice(0, trials.games));
  const compared = earlier.filter((batch) => batch.trials.games > 0);
  const all = [...paired, ...compared.map(tunedResults)].flat();
  const bins = binsFor(Math.max(LEAST_TOP, ...all.map(({ score }) => score)), MOST_BINS);
  const top = bins.width * bins.count;
  const sides = SIDES.map((side, index) => {
    const results = itemAt(paired, index);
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
              <path d={`M${(spreadOf(results, 'score').median / top) * width} 0v${half}`} />
            )}
          </g>
        ))}
      </svg>
      <p class="axis">
        <span>0</span> <span>score</span> <span>{formatScore(top)}</span>
      </p>
      {below}
      {compared.toReversed().map((batch) => (
        <div key={batch.number}>
          <BatchCaption
            batch={batch}
            text={summariseTrials(tunedResults(batch), showsWins).join('\n')}
          />
          <BoxPlot batch={batch} top={top} />
        </div>
      ))}
    </figure>
  );
}
