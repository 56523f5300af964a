// The scrub bar: the score over time, with the run's landmarks under it.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatDuration } from '../platform/format';
import { formatResult } from '../save/scores';
import type { Landmark } from '../sim/lab-kit';
import { clamp } from '../sim/math';
import { TICKS_PER_SECOND } from '../sim/time';
import { useLive } from '../ui/use-live';
import type { Playback } from './playback';
import type { Replayed } from './replayed';

/** The drawing's own units. It is stretched to fit. */
const [WIDTH, HEIGHT] = [1000, 100];
const CURVE_STEP = 4;
/** A landmark this near to the pointer is named, and no two of one tone are drawn nearer than half of it. */
const REACH = 8;
const TONES: readonly Landmark['tone'][] = ['plain', 'good', 'bad'];

export function clockOf(tick: number): string {
  return formatDuration(tick / TICKS_PER_SECOND);
}

function curveOf({ track, result }: Replayed): string {
  const scores = Array.from({ length: WIDTH / CURVE_STEP }, (_, index) => {
    return track.standingAt((track.end * index * CURVE_STEP) / WIDTH)?.score ?? 0;
  }).concat(result.score);
  const most = Math.max(1, ...scores);
  const heightOf = (score: number): string => (HEIGHT * (0.97 - (0.94 * score) / most)).toFixed(1);
  return scores.map((score, index) => `${index * CURVE_STEP},${heightOf(score)}`).join(' ');
}

function Drawing({ replayed }: { replayed: Replayed }): VNode {
  const { landmarks, track } = replayed;
  const curve = curveOf(replayed);
  const marksOf = (tone: Landmark['tone']): string => {
    const places = landmarks
      .filter((each) => each.tone === tone)
      .map(({ tick }) => (Math.round((2 * WIDTH * tick) / track.end / REACH) * REACH) / 2);
    return [...new Set(places)]
      .map((x) => `M${x},${HEIGHT + 16}v${tone === 'plain' ? 8 : 16}`)
      .join('');
  };
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT + 34}`} preserveAspectRatio="none" aria-hidden="true">
      {['ahead', 'played'].map((part) => (
        <g key={part} class={part}>
          <polygon points={`0,${HEIGHT} ${curve} ${WIDTH},${HEIGHT}`} />
          <polyline points={curve} />
        </g>
      ))}
      {TONES.map((tone) => (
        <path key={tone} class={tone} d={marksOf(tone)} />
      ))}
    </svg>
  );
}

function describeMoment({ landmarks, track }: Replayed, tick: number): string {
  const gap = (each: { tick: number }): number => Math.abs(each.tick - tick);
  const [landmark] = landmarks
    .filter((each) => gap(each) <= (track.end * REACH) / WIDTH)
    .sort((a, b) => gap(a) - gap(b));
  const standing = track.standingAt(tick);
  return [clockOf(tick), standing && formatResult(standing), landmark?.label]
    .filter(Boolean)
    .join(' · ');
}

/** The arrows move it from anywhere on the screen, so it needs no keys of its own. */
export function ScrubBar({ playback }: { playback: Playback }): VNode {
  const { replayed, end, isHeld } = playback;
  const [pointed, setPointed] = useState<number | null>(null);
  const drawing = useMemo(() => <Drawing replayed={replayed} />, [replayed]);
  const { share, seconds } = useLive(() => ({
    share: Math.round((2 * WIDTH * playback.tick) / Math.max(1, end)) / (2 * WIDTH),
    seconds: Math.floor(playback.tick / TICKS_PER_SECOND),
  }));

  function onMove({ currentTarget, clientX, pointerId }: PointerEvent): void {
    const bar = currentTarget as HTMLElement;
    const { left, width } = bar.getBoundingClientRect();
    const place = clamp((clientX - left) / width, 0, 1);
    setPointed(place);
    if (bar.hasPointerCapture(pointerId)) playback.seek(place * end);
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    isHeld.value = true;
    onMove(event);
  }

  return (
    <div
      class="scrub-bar"
      role="slider"
      tabIndex={0}
      aria-label="Time"
      aria-valuemin={0}
      aria-valuemax={Math.floor(end / TICKS_PER_SECOND)}
      aria-valuenow={seconds}
      aria-valuetext={`${formatDuration(seconds)} of ${clockOf(end)}`}
      style={{ '--played': share }}
      onPointerDown={onDown}
      onPointerMove={onMove}
      onPointerLeave={() => setPointed(null)}
      onLostPointerCapture={() => (isHeld.value = false)}
    >
      {drawing}
      {pointed !== null && (
        <span class="moment" style={{ '--at': pointed }}>
          {describeMoment(replayed, pointed * end)}
        </span>
      )}
    </div>
  );
}
