import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../sim/math';
import { shareOf, ticksOf, type Axis } from '../axes';
import './chart.css';

/** Around the plot, and the least room between two ticks, in ems. */
const MARGIN = { top: 0.7, right: 1, bottom: 1.7, left: 2.2 };
const TICK_ROOM = { x: 4.5, y: 1.7 };
/** A figure's or a letter's width, near enough. */
const LETTER = 0.6;
const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 5 });

/** Gives the place of a pair of values, in pixels. */
export type Plotter = (x: number, y: number) => Point;

interface Props {
  /** What it shows, for a screen reader. */
  label: string;
  x: Axis;
  y: Axis;
  /** The x under the pointer, on a linear axis, or null once it has left. */
  onPoint?(x: number | null): void;
  /** SVG, which is clipped to the plot. */
  children(at: Plotter): ComponentChildren;
}

/** For a `polyline` or a `polygon`. */
export function pointsText(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
}

/** A pair of axes that fills its box, which the caller gives a height. Its text keeps its size. */
export function Chart({ label, x, y, onPoint, children }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const clip = useId();
  const [{ width, height, em }, setSize] = useState({ width: 300, height: 120, em: 11 });
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void =>
      setSize({
        width: element.clientWidth,
        height: element.clientHeight,
        em: parseFloat(getComputedStyle(element).fontSize),
      });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const text = ({ format }: Axis, value: number): string => (format ?? SHORT.format)(value);
  const top = MARGIN.top * em;
  const bottom = Math.max(top + 1, height - MARGIN.bottom * em);
  const yTicks = ticksOf(y, Math.max(2, (bottom - top) / em / TICK_ROOM.y));
  const widest = Math.max(4, ...yTicks.map((value) => text(y, value).length));
  const left = (MARGIN.left + widest * LETTER) * em;
  const right = Math.max(left + 1, width - MARGIN.right * em);
  const at: Plotter = (across, up) => ({
    x: left + shareOf(x, across) * (right - left),
    y: bottom - shareOf(y, up) * (bottom - top),
  });
  // The x axis's name takes the place of its last figures.
  const nameFrom = width - (x.label.length * LETTER + 1.6) * em;
  const xTicks = ticksOf(x, Math.max(2, (right - left) / em / TICK_ROOM.x));

  function point({ clientX }: PointerEvent): void {
    const share =
      (clientX - (box.current?.getBoundingClientRect().left ?? 0) - left) / (right - left);
    onPoint?.(share >= 0 && share <= 1 ? x.min + share * (x.max - x.min) : null);
  }

  return (
    <div
      class="plot"
      ref={box}
      onPointerMove={point}
      onPointerDown={point}
      onPointerLeave={() => onPoint?.(null)}
    >
      <svg role="img" aria-label={label}>
        <clipPath id={clip}>
          <rect x={left - em / 2} width={right - left + em} height={bottom + em / 2} />
        </clipPath>
        <rect class="paper" x={left} y={top} width={right - left} height={bottom - top} />
        {xTicks.map((value) => {
          const place = at(value, y.min).x;
          return (
            <g key={value}>
              <path class="grid" d={`M${place} ${top}V${bottom}`} />
              {place < nameFrom && (
                <text x={place} y={height - em / 3} text-anchor="middle">
                  {text(x, value)}
                </text>
              )}
            </g>
          );
        })}
        {yTicks.map((value) => {
          const place = at(x.min, value).y;
          return (
            <g key={value}>
              <path class="grid" d={`M${left} ${place}H${right}`} />
              <text x={left - em / 2} y={place + em / 3} text-anchor="end">
                {text(y, value)}
              </text>
            </g>
          );
        })}
        <path class="edge" d={`M${left} ${top}V${bottom}H${right}`} />
        <text class="name" x={right} y={height - em / 3} text-anchor="end">
          {x.label}
        </text>
        <text
          class="name"
          transform={`translate(${em} ${height / 2}) rotate(-90)`}
          text-anchor="middle"
        >
          {y.label}
        </text>
        <g class="data" clip-path={`url(#${clip})`}>
          {children(at)}
        </g>
      </svg>
    </div>
  );
}
