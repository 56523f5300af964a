import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { betweenFrames } from '../../../../platform/pacing';
import type { GameSession } from '../../../../session/game-session';
import { recordingIn } from '../../../widgets/send-run';
import type { GameContext } from '../context';
import { Chart } from './chart';
import type { Size } from './labels';
import { marksOf, scoresAt, startOf, withEarlierPart, type Outline } from './outline';
import { recapOf, timeAt } from './recap';
import { targetFor } from './target';
import './story.css';

/** In ems. With less height than this, the sentence stands alone. */
const LOWEST_CHART = 4.5;

/** By the log that lacked its start, so that coming back from a replay does not play it all again. */
const completed = new WeakMap<Outline, { revision: number; outline: Outline }>();

/** The run's log at once, and then with what came before a Continue. Without a recording that stays unknown. */
function useOutline(session: GameSession): Outline | undefined {
  const { history, run } = session;
  const [, setArrived] = useState<Outline>();
  const known = history && completed.get(history.log);
  const whole = known && known.revision === history.revision ? known.outline : undefined;
  useEffect(() => {
    if (!history || whole || startOf(history.log) === 0) return undefined;
    const { log, revision } = history;
    const stop = new AbortController();
    void recordingIn(session)
      .then(async (recording) => {
        if (!recording) return;
        const outline = await betweenFrames(
          withEarlierPart(log, run.rules, recording),
          stop.signal,
        );
        completed.set(log, { revision, outline });
        setArrived(outline);
      })
      .catch((error: unknown) => {
        if (!stop.signal.aborted) throw error;
      });
    return () => stop.abort();
  }, [session, history, run, whole]);
  return whole ?? history?.log;
}

function useSize(frame: RefObject<HTMLElement | null>): Size & { em: number } {
  const [size, setSize] = useState({ width: 0, height: 0, em: 1 });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const measure = (): void =>
      setSize({
        width: element.clientWidth,
        height: element.clientHeight,
        em: parseFloat(getComputedStyle(element).fontSize),
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [frame]);
  return size;
}

function namesOf({ mode, run }: GameSession, count: number): string[] {
  // Where two play together for one score, it is theirs.
  if (count > 1 && mode.twoPlayers?.touch.pads) return [...mode.twoPlayers.touch.pads];
  if (run.setup.players) return Array.from({ length: count }, (_, side) => `Player ${side + 1}`);
  return ['You', 'Your rival'].slice(0, count);
}

export function RunStory({ context }: { context: GameContext }): VNode | null {
  const { session, services, custom } = context;
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const outline = useOutline(session);
  if (!outline) return null;
  const end = session.run.ticks;
  const names = namesOf(session, scoresAt(outline, end).length);
  const target = targetFor(session, services.save, custom?.medalScores);
  const isDuel = names.length > 1 && !session.run.setup.players;
  // In a duel, a setback is the other side's point.
  const marks = marksOf(outline).map((mark) =>
    isDuel && mark.tone === 'bad' ? { ...mark, player: 1 } : mark,
  );
  const spoken = marks
    .filter(({ turn }) => turn === 0)
    .toSorted((a, b) => a.tick - b.tick)
    .map(({ label, tick }) => `${label} at ${timeAt(tick)}`);
  return (
    <>
      <div
        class="chart"
        role="img"
        aria-label={['Score over time', ...spoken].join('. ')}
        ref={frame}
      >
        {size.height >= LOWEST_CHART * size.em && (
          <Chart {...{ outline, marks, end, names, target, size }} />
        )}
      </div>
      <p class="recap">{recapOf(outline, end, names, target)}</p>
    </>
  );
}
