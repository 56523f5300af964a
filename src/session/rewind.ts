// Moving a session's run through its own history.
import type { History } from '../sim/history';
import { clamp } from '../sim/math';
import type { Run } from '../sim/run';
import { TICK_SECONDS, ticks } from '../sim/time';
import type { GameSession } from './game-session';
import { decidingTick } from './replay';

/** Short enough that an event is within the prediction. */
const RUN_UP = ticks(1.5);

/** The run in the picture. */
export function shownRun(session: GameSession): Run {
  return session.replay.value?.run ?? session.run;
}

function cutTo(session: GameSession, history: History, tick: number): void {
  history.seek(tick);
  session.loaded.presenter.cut();
  session.replay.value = null;
  session.picture.letEase();
}

/**
 * Pauses at the nearest tick on record. The future stays until play goes on, and the sliders stay
 * where they are, so that one tuning can be tried from any moment.
 */
export function scrubTo(session: GameSession, tick: number): void {
  const { history, run } = session;
  if (!history) return;
  cutTo(session, history, clamp(tick, history.start, history.end));
  if (!run.isOver) Object.assign(run.tuning, session.options.tuning);
  session.setPhase(run.isOver ? 'over' : 'paused');
}

/** To where there is still time to do something about an event. */
export function scrubToBefore(session: GameSession, tick: number): void {
  scrubTo(session, tick - RUN_UP);
}

/** To just before a finished run was decided. */
export function scrubToBeforeEnd(session: GameSession): void {
  if (session.history) scrubToBefore(session, decidingTick(session.history, session.mode));
}

export function scrubBy(session: GameSession, count: number): void {
  scrubTo(session, shownRun(session).ticks + count);
}

/** For a program, which gets that tick's tuning too. Play goes on from there, unless it was paused. */
export function seek(session: GameSession, tick: number): void {
  const { history, run } = session;
  if (!history) return;
  cutTo(session, history, tick);
  session.next.setKnobs(run.tuning);
  if (run.isOver) return session.setPhase('over');
  session.ranking.rewind();
  session.settleInput();
  session.setPhase(session.phase === 'paused' ? 'paused' : 'playing');
}

/** Pauses, and goes on by one tick: along the recording, unless a key, a knob or a grab would change it. */
export function step(session: GameSession): void {
  const { run, ranking } = session;
  if (!session.isInProgress) return;
  session.pause();
  session.settleInput();
  const isKeyHeld = !run.skill && run.inputs.some(({ held }) => Object.values(held).includes(true));
  const isChanged = isKeyHeld || session.isRetuned || run.placements.length > 0;
  if (session.isRewound && !isChanged) return scrubBy(session, 1);
  if (session.isRewound) ranking.rewind();
  ranking.unrank('stepped');
  session.play(TICK_SECONDS);
  if (!run.isOver) session.setPhase('paused');
}
