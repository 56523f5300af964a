import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../../platform/format';
import { itemAt } from '../../sim/data';
import type { KnobSpec } from '../../sim/knobs';
import type { Result } from '../../sim/trial';
import { roundRange } from '../axes';
import { axisOf, placeOf } from '../scale';
import type { Batch } from '../trial-log';
import { spreadOf, summariseTrials } from '../trial-summary';
import { BatchCaption, colourOf } from './batches';
import { Chart, pointsText, type Plotter } from './chart';

const FIGURES = [
  { figure: 'score', label: 'Score' },
  { figure: 'seconds', label: 'Duration (s)' },
] as const;
/** The least height of a chart's scale. */
const LEAST_TOP = 5;

/** The games at one value of the knob. */
interface Column {
  value: number;
  results: readonly Result[];
}

/** Plain trials have one column, at their own value. */
function columnsOf({ knob, trials }: Batch, name: string): Column[] {
  return trials.results.value
    .map((results, index) => ({ results, value: itemAt(trials.plan.tunings, index)[name] ?? 0 }))
    .filter(({ results }, index) => results.length > 0 && (knob !== null || index === 0));
}

interface SeriesProps {
  batch: Batch;
  columns: readonly Column[];
  figure: 'score' | 'seconds';
  at: Plotter;
}

/** A line through the medians, in a band between the quartiles. */
function Series({ batch, columns, figure, at }: SeriesProps): VNode {
  const places = columns.map(({ value, results }) => {
    const { low, median, high } = spreadOf(results, figure);
    const hasCutOff = results.some(({ outcome }) => !outcome);
    return { low: at(value, low), median: at(value, median), high: at(value, high), hasCutOff };
  });
  const band = [...places.map(({ high }) => high), ...places.map(({ low }) => low).reverse()];
  return (
    <g class="series" style={colourOf(batch)}>
      <polygon class={places.length > 1 ? 'band' : 'whisker'} points={pointsText(band)} />
      <polyline points={pointsText(places.map(({ median }) => median))} />
      {places.map(({ median: { x, y }, hasCutOff }) =>
        hasCutOff ? (
          <path key={x} class="cut-off" d={`M${x} ${y - 5}l4.5 8h-9z`} />
        ) : (
          <circle key={x} cx={x} cy={y} r={2.8} />
        ),
      )}
    </g>
  );
}

interface Props {
  name: string;
  knob: KnobSpec;
  /** The slider's. */
  present: number;
  batches: readonly Batch[];
}

/** Score and duration against one knob. The legend reads them out at the pointer, or else at the slider. */
export function SweepCharts({ name, knob, present, batches }: Props): VNode {
  const [pointed, point] = useState<number | null>(null);
  const series = batches.map((batch) => ({ batch, columns: columnsOf(batch, name) }));
  const all = series.flatMap(({ columns }) => columns);
  const showsWins = all.some(({ results }) => results.some(({ outcome }) => outcome === 'won'));
  const offBy = ({ value }: Column): number =>
    Math.abs(placeOf(knob, value) - (pointed ?? placeOf(knob, present)));
  const reading = (columns: readonly Column[]): string => {
    const [nearest] = columns.toSorted((a, b) => offBy(a) - offBy(b));
    if (!nearest) return '';
    const { value, results } = nearest;
    const head = `at ${value}, ${formatCount(results.length, 'game')}`;
    return [head, ...summariseTrials(results, showsWins)].join('\n');
  };
  return (
    <figure class="sweep">
      {FIGURES.map(({ figure, label }) => {
        const highs = all.map(({ results }) => spreadOf(results, figure).high);
        const y = { label, ...roundRange([0, ...highs], LEAST_TOP) };
        return (
          <Chart
            key={figure}
            label={`${label} against ${knob.label}`}
            x={axisOf(knob)}
            y={y}
            onPoint={(x) => point(x === null ? null : (x - knob.min) / (knob.max - knob.min))}
          >
            {(at) => (
              <>
                <polyline
                  class="present"
                  points={pointsText([at(present, 0), at(present, y.max)])}
                />
                {series.map((each) => (
                  <Series key={each.batch.number} {...each} figure={figure} at={at} />
                ))}
              </>
            )}
          </Chart>
        );
      })}
      <p class="knob-name">
        {knob.label} ({knob.unit}) <span class="tuned">┆ now {present}</span>
      </p>
      {series.map(({ batch, columns }) => (
        <BatchCaption key={batch.number} batch={batch} text={reading(columns)} />
      ))}
    </figure>
  );
}
