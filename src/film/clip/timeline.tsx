// The whole run as a strip, with bars for how much happens, and the clip as a window that slides along it.
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { formatTime } from '../../platform/format';
import { clamp } from '../../sim/math';
import { TICK_SECONDS } from '../../sim/time';
import { useLive } from '../../ui/use-live';
import type { ClipSession } from './clip-session';
import { STEP_TICKS, type Survey } from './survey';

const MOST_BARS = 60;
/** An arrow key or the D-pad moves the window by a whole second, or across a long run in this many presses. */
const KEY_STEPS = { least: 4, mostPresses: 150 };

/** A path in a square of 1. */
function barsOf(interest: readonly number[]): string {
  const count = Math.min(MOST_BARS, interest.length);
  const edge = (bar: number): number => Math.floor((bar * interest.length) / count);
  const bars = Array.from({ length: count }, (_, bar) => {
    const steps = interest.slice(edge(bar), edge(bar + 1));
    return steps.reduce((sum, each) => sum + each) / steps.length;
  });
  const tallest = Math.max(...bars) || 1;
  return bars
    .map(
      (bar, at) => `M${(at + 0.15) / count} 1v-${0.05 + (0.8 * bar) / tallest}h${0.7 / count}V1z`,
    )
    .join('');
}

export function Timeline({ clip, survey }: { clip: ClipSession; survey: Survey }): VNode {
  const { interest, length, best } = survey;
  const [start, last] = [clip.start.value, interest.length - length];
  const bars = useMemo(() => barsOf(interest), [interest]);
  /** How many steps into the window the pointer took hold of it. */
  const grip = useRef(0);
  const timeAt = (step: number): string =>
    formatTime((clip.footage.start + step * STEP_TICKS) * TICK_SECONDS);
  const span = `${timeAt(start)} to ${timeAt(start + length)}`;
  const stride = Math.max(KEY_STEPS.least, Math.ceil(last / KEY_STEPS.mostPresses));

  function moveTo(step: number): void {
    const next = clamp(Math.round(step), 0, last);
    if (next !== start && !clip.task.value) clip.moveTo(next);
  }

  function drag(event: PointerEvent): void {
    const strip = event.currentTarget as HTMLElement;
    const { left, width } = strip.getBoundingClientRect();
    const step = ((event.clientX - left) / width) * interest.length;
    if (event.type === 'pointerdown') {
      strip.setPointerCapture(event.pointerId);
      grip.current = step >= start && step <= start + length ? step - start : length / 2;
    }
    if (strip.hasPointerCapture(event.pointerId)) moveTo(step - grip.current);
  }

  return (
    <div class="clip-timeline">
      <p>
        <span class="label">{last === 0 ? 'The whole run' : span}</span>
        {last > 0 && (
          <button aria-pressed={start === best} onClick={() => moveTo(best)}>
            Best moment
          </button>
        )}
      </p>
      <div class="strip" onPointerDown={drag} onPointerMove={drag}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={bars} />
          <g transform={`scale(${1 / interest.length} 1)`}>
            <rect x={start} y={0.02} width={length} height={0.96} />
            <Playhead clip={clip} start={start} length={length} />
          </g>
        </svg>
        {/* For keys, pads and screen readers. The pointer works the strip itself. */}
        <input
          type="range"
          aria-label="Start of the clip"
          aria-valuetext={span}
          disabled={last === 0}
          max={Math.ceil(last / stride)}
          value={Math.ceil(start / stride)}
          onInput={(event) => moveTo(event.currentTarget.valueAsNumber * stride)}
        />
      </div>
    </div>
  );
}

function Playhead({
  clip,
  start,
  length,
}: {
  clip: ClipSession;
  start: number;
  length: number;
}): VNode {
  const x = start + (length * useLive(() => Math.round(100 * clip.progress))) / 100;
  return <line x1={x} x2={x} y2={1} />;
}
