import type { VNode } from 'preact';
import { formatPreciseTime, formatTime } from '../../platform/format';
import type { History } from '../../sim/history';
import type { Landmark } from '../../sim/lab-kit';
import type { Dated } from '../../sim/notes';
import { ticks, TICKS_PER_SECOND } from '../../sim/time';
import { chime } from '../../audio/menu-sounds';
import type { GameSession } from '../../session/game-session';
import { scrubBy, scrubTo, scrubToBefore } from '../../session/rewind';
import { useServices } from '../../ui/services';

/** A young run does not fill the bar, so that its marks do not race along it. */
const SHORTEST_SPAN = ticks(10);
/** Of the landmarks that fall in one slot, the most important is shown. */
const SLOTS = 90;
const WEIGHTS: Record<Landmark['tone'], number> = { good: 0, plain: 1, bad: 2 };
const TICKS_A_WHEEL_PIXEL = 0.12;

function thinned(landmarks: readonly Dated<Landmark>[], span: number): Dated<Landmark>[] {
  // A power of two, so that the slots seldom change as the run grows.
  const width = 2 ** Math.ceil(Math.log2(span / SLOTS));
  const slots = new Map<number, Dated<Landmark>>();
  for (const landmark of landmarks) {
    const slot = Math.floor(landmark.tick / width);
    if (WEIGHTS[landmark.tone] >= WEIGHTS[slots.get(slot)?.tone ?? 'good'])
      slots.set(slot, landmark);
  }
  return [...slots.values()];
}

interface TimelineProps {
  session: GameSession;
  history: History;
  /** The tick that is shown. */
  now: number;
}

export function Timeline({ session, history, now }: TimelineProps): VNode {
  const { speaker } = useServices();
  const { start, end } = history;
  const span = Math.max(SHORTEST_SPAN, end - start);
  const place = (tick: number): string => `${(100 * (tick - start)) / span}%`;
  const onWheel = ({ deltaX, deltaY }: WheelEvent): void => {
    const amount = (deltaX + deltaY) * TICKS_A_WHEEL_PIXEL;
    scrubBy(session, Math.sign(amount) * Math.ceil(Math.abs(amount)));
  };
  const goToMark = (tick: number): void => {
    scrubToBefore(session, tick);
    chime(speaker);
  };
  return (
    <div class="timeline" style={{ '--now': place(now), '--end': place(end) }} onWheel={onWheel}>
      <div class="marks">
        {thinned(history.landmarks, span).map(({ tick, label, tone }) => {
          const name = `${label} at ${formatTime(tick / TICKS_PER_SECOND)}`;
          return (
            <button
              key={tick}
              class={tone}
              style={{ left: place(tick) }}
              title={name}
              aria-label={name}
              tabIndex={-1}
              onClick={() => goToMark(tick)}
            />
          );
        })}
      </div>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={formatPreciseTime(now / TICKS_PER_SECOND)}
        min={start}
        max={start + span}
        value={now}
        onPointerDown={() => session.pause()}
        onInput={({ currentTarget }) => scrubTo(session, currentTarget.valueAsNumber)}
      />
    </div>
  );
}
