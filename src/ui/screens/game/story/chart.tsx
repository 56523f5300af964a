// The scores over time, with the run's moments on them. It is drawn in pixels, so that its text is never stretched.
import type { VNode } from 'preact';
import { formatScore } from '../../../../platform/format';
import { itemAt } from '../../../../sim/data';
import { clamp, type Point } from '../../../../sim/math';
import { placeLabel, stemOf, type Box, type Size } from './labels';
import { scoresAt, startOf, type Mark, type Outline } from './outline';
import { timeAt } from './recap';
import type { Target } from './target';

const MOST_NAMED = { ofAKind: 3, inAll: 8 };
/** In ems. It is an upper bound for the system's fonts. */
const LETTER_WIDTH = 0.62;

interface Props {
  outline: Outline;
  marks: readonly Mark[];
  /** The run's last tick. */
  end: number;
  names: readonly string[];
  target?: Target;
  /** `em` is the size of its text. */
  size: Size & { em: number };
}

export function Chart({ outline, marks, end, names, target: line, size }: Props): VNode {
  const { width, height, em } = size;
  const floor = height - 1.5 * em;
  const highest = outline.standings.reduce((most, { scores }) => Math.max(most, ...scores), 0);
  const top = Math.max(1, highest, line?.score ?? 0);
  const xOf = (tick: number): number => em + ((width - 2 * em) * tick) / Math.max(1, end);
  const yOf = (score: number): number => floor - ((floor - em) * Math.max(0, score)) / top;
  const pointOn = (side: number, tick: number): Point => ({
    x: xOf(tick),
    y: yOf(itemAt(scoresAt(outline, tick), side)),
  });
  const sizeOf = (text: string): Size => ({
    width: (text.length * LETTER_WIDTH + 1) * em,
    height: 1.5 * em,
  });
  const start = startOf(outline);

  /** Of the changes within one pixel, the last will do. */
  function pathOf(side: number): string {
    const columns = new Map(
      outline.standings.map(({ tick, scores }) => [Math.round(xOf(tick)), itemAt(scores, side)]),
    );
    const steps = [...columns].map(([x, score]) => `H${x}V${yOf(score).toFixed(1)}`);
    return `M${xOf(start)},${pointOn(side, start).y}${steps.join('')}H${xOf(end)}`;
  }

  const labels: { text: string; style: string; box: Box; from?: Point }[] = [];
  if (line) {
    const text = `${line.label} ${formatScore(line.score)}`;
    const box = { x: em, y: yOf(line.score) - 0.75 * em, ...sizeOf(text) };
    labels.push({ text, style: 'target', box });
  }
  const dots = marks.map((mark) => ({ ...mark, ...pointOn(mark.player, mark.tick) }));
  const taken: Box[] = [
    ...dots.map(({ x, y }) => ({ x: x - em / 4, y: y - em / 4, width: em / 2, height: em / 2 })),
    ...labels.map(({ box }) => box),
  ];
  for (const dot of dots) {
    if (dot.turn >= MOST_NAMED.ofAKind || labels.length >= MOST_NAMED.inAll) break;
    const earlier = labels.map(({ box }) => box);
    const box = placeLabel(dot, sizeOf(dot.label), { width, height: floor }, taken, earlier);
    if (!box) continue;
    labels.push({ text: dot.label, style: dot.tone, box, from: dot });
    taken.push(box, stemOf(dot, box));
  }

  return (
    <svg width={width} height={height} aria-hidden="true">
      <linearGradient id="under-score" x2="0" y2="1">
        <stop stop-color="#4fdcff" stop-opacity="0.4" />
        <stop offset="1" stop-color="#6a3cff" stop-opacity="0.06" />
      </linearGradient>
      {[0, 0.5, 1].map((share) => (
        <path key={share} class="rule" d={`M${em},${yOf(share * top)}H${width - em}`} />
      ))}
      {line && <path class="target" d={`M${em},${yOf(line.score)}H${width - em}`} />}
      {names.map((name, side) => (
        <g key={name} class={`side side-${side}`}>
          {names.length === 1 && (
            <path fill="url(#under-score)" d={`${pathOf(side)}V${floor}H${xOf(start)}`} />
          )}
          {start > 0 && (
            <path class="unknown" d={`M${em},${floor}L${xOf(start)},${pointOn(side, start).y}`} />
          )}
          <path class="curve" pathLength={1} d={pathOf(side)} />
        </g>
      ))}
      <g class="moments">
        {labels.map(
          ({ style, box, from }, index) =>
            from && (
              <path
                key={index}
                class={`stem ${style}`}
                d={`M${from.x},${from.y}L${clamp(from.x, box.x + em, box.x + box.width - em)},${box.y + box.height / 2}`}
              />
            ),
        )}
        {dots.map(({ x, y, tone }, index) => (
          // A bad one is a diamond, so that colour is not the only difference.
          <rect
            key={index}
            class={`dot ${tone}`}
            x={-0.35 * em}
            y={-0.35 * em}
            width={0.7 * em}
            height={0.7 * em}
            rx={tone === 'bad' ? 0 : em}
            transform={`translate(${x} ${y}) rotate(45)`}
          />
        ))}
        {labels.map(({ text, style, box }, index) => (
          <g key={index} class={`name ${style}`}>
            <rect {...box} rx={0.75 * em} />
            <text x={box.x + box.width / 2} y={box.y + 1.1 * em}>
              {text}
            </text>
          </g>
        ))}
      </g>
      <g transform={`translate(0 ${height - 0.25 * em})`}>
        <text x={em}>0:00</text>
        <text x={width / 2} text-anchor="middle">
          {names.length === 1
            ? timeAt(end / 2)
            : names.map((name, side) => (
                <tspan key={name} class={`side side-${side}`}>
                  {` ● ${names.length > 2 ? `P${side + 1}` : name}`}
                </tspan>
              ))}
        </text>
        <text x={width - em} text-anchor="end">
          {timeAt(end)}
        </text>
      </g>
    </svg>
  );
}
