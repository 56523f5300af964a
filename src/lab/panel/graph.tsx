// One body's motion against time.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../sim/data';
import type { Sample } from '../../sim/measurement';
import { groundOf, levelOf } from '../../sim/rise';
import type { Run } from '../../sim/run';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/time';
import { roundRange } from '../axes';
import { GRAPHS, linesOf, stretchesOf, unitOf, type GraphName, type Line } from '../graph-lines';
import { peaksIn } from '../peaks';
import { Chart, pointsText, type Plotter } from './chart';
import './graph.css';

/** A line has at most about this many points, beside its corners. */
const MOST_POINTS = 300;
/** A peak gets its figure if it has this share of the axis, and this many pixels to itself. */
const PEAK = { leastShare: 0.04, room: { x: 40, y: 13 } };
/** Above the highest value, as a share of it, for a peak's figure. */
const HEADROOM = 0.14;

export interface GraphProps {
  name: GraphName;
  /** In ticks. */
  start: number;
  end: number;
  now: number;
  /** The tick of a grab, from which the time is then counted. */
  origin?: number | null;
  /** What has happened. Those after `now` are faint. */
  samples: readonly Sample[];
  /** The same under the default tuning, and the prediction. */
  usual?: readonly Sample[];
  ahead?: readonly Sample[];
  kit: Run['labKit'];
}

/** With about four figures for the largest value of its axis. */
export function figure(value: number, largest: number): string {
  const text = value.toFixed(largest < 3 ? 3 : largest < 30 ? 2 : 1);
  return Number(text) === 0 ? text.replace('-', '') : text;
}

/** The heights that it was let go at and has risen to, as figures. */
function Heights(props: {
  samples: readonly Sample[];
  ground: number;
  top: number;
  at: Plotter;
}): VNode {
  const { samples, ground, top, at } = props;
  const placed = samples.flatMap(({ tick, body, mark }) =>
    mark === 'placed' ? { tick, level: levelOf(body) } : [],
  );
  let last = { x: -Infinity, y: 0 };
  const labels = [...placed, ...peaksIn(samples)]
    .toSorted((a, b) => a.tick - b.tick)
    .map(({ tick, level }) => {
      const height = level - ground;
      const place = at(tick, height);
      const isCrowded = place.x - last.x < PEAK.room.x && Math.abs(place.y - last.y) < PEAK.room.y;
      if (height < PEAK.leastShare * top || isCrowded) return null;
      const isFirst = place.x - at(samples[0]?.tick ?? tick, 0).x < PEAK.room.x / 2;
      last = { x: place.x + (isFirst ? PEAK.room.x / 2 : 0), y: place.y };
      return (
        <text
          key={tick}
          x={place.x}
          y={place.y}
          dy="-0.45em"
          text-anchor={isFirst ? 'start' : 'middle'}
        >
          {figure(height, top)}
        </text>
      );
    });
  return <g class="heights">{labels}</g>;
}

export function Graph({
  name,
  start,
  end,
  now,
  origin = null,
  samples,
  usual = [],
  ahead = [],
  kit,
}: GraphProps): VNode {
  const [pointed, setPointed] = useState<number | null>(null);
  const seconds = (tick: number): number => (tick - (origin ?? 0)) * TICK_SECONDS;
  const { body } = samples[0] ?? ahead[0] ?? {};
  const ground = groundOf(kit, body);
  const lines = linesOf(name, ground);
  const main = itemAt(lines, lines.length - 1);
  const unit = unitOf(name, kit.lengthUnit);
  const stride = Math.ceil((end - start) / MOST_POINTS);
  const past = samples.filter(({ tick }) => tick <= now);
  const layers = [
    { name: 'usual', lines: [main], samples: usual },
    { name: 'undone', lines: [main], samples: samples.filter(({ tick }) => tick >= now) },
    { name: 'ahead', lines, samples: ahead.filter(({ tick }) => tick >= now && tick <= end) },
    { name: 'past', lines, samples: past },
  ].map((layer) => ({ ...layer, stretches: stretchesOf(layer.samples, stride) }));
  const values = layers.flatMap((layer) =>
    layer.lines.flatMap(({ read }) => layer.stretches.flat().map(read)),
  );
  const highest = Math.max(0, ...values);
  const range = roundRange([0, ...values, highest * (1 + HEADROOM)], body?.radius ?? 1);
  const largest = Math.max(range.max, -range.min);
  const cursor =
    pointed === null ? Math.min(now, end) : (origin ?? 0) + Math.round(pointed * TICKS_PER_SECOND);
  const under = (list: readonly Sample[]): Sample | undefined =>
    list.find(({ tick }) => tick >= cursor && tick - cursor < stride + 8);
  const [read, usualRead] = [(cursor >= now && under(ahead)) || under(samples), under(usual)];
  const reading = (line: Line, sample?: Sample): string =>
    sample ? figure(line.read(sample), largest) : '–';

  const draw = (plot: Plotter): VNode => {
    const at: Plotter = (tick, value) => plot(seconds(tick), value);
    const place = (line: Line) => (sample: Sample) => at(sample.tick, line.read(sample));
    const { x, y } = at(cursor, range.min);
    return (
      <>
        <path class="cursor" d={`M${x} ${y}V${at(0, range.max).y}`} />
        {layers.map((layer) => (
          <g key={layer.name} class={layer.name}>
            {layer.lines.flatMap((line) =>
              layer.stretches.map((stretch, index) => (
                <polyline
                  key={line.name + index}
                  class={line.name}
                  points={pointsText(stretch.map(place(line)))}
                />
              )),
            )}
          </g>
        ))}
        {past.map((sample) => {
          const { x: cx, y: cy } = place(main)(sample);
          return (
            sample.mark && <circle key={sample.tick} class={sample.mark} cx={cx} cy={cy} r="3" />
          );
        })}
        {name === 'height' && <Heights samples={past} ground={ground} top={largest} at={at} />}
      </>
    );
  };

  return (
    <figure class="graph">
      <Chart
        label={`${GRAPHS[name]} in ${unit}, against time`}
        x={{
          label: origin === null ? 'Time (s)' : 'Since the grab (s)',
          min: seconds(start),
          max: seconds(end),
        }}
        y={{ label: `${GRAPHS[name]} (${unit})`, ...range }}
        onPoint={setPointed}
      >
        {draw}
      </Chart>
      <figcaption>
        <span class="time">{seconds(cursor).toFixed(2)} s</span>
        {lines.map((line) => (
          <span key={line.name} class={line.name}>
            {line.name} <b>{reading(line, read)}</b>
          </span>
        ))}
        {usual.length > 0 && (
          <span class="usual">
            default <b>{reading(main, usualRead)}</b>
          </span>
        )}
        {past.some(({ mark }) => mark === 'bounce') && <span class="bounce">bounce</span>}
      </figcaption>
    </figure>
  );
}
