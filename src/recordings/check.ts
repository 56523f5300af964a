// Plays a recording through, because its result is not trusted, and notes what happens on the way.
import { betweenFrames, type Work } from '../platform/pacing';
import { isSameData } from '../sim/data';
import type { Landmark } from '../sim/lab-kit';
import type { Point } from '../sim/math';
import type { Dated } from '../sim/notes';
import type { Body, GameEvent, Rules } from '../sim/rules';
import type { Run } from '../sim/run';
import { ticks } from '../sim/time';
import { RecordingPlayer } from './player';
import { resultOf, type Recording, type Result } from './recording';

const SCORE_TICKS = ticks(1);
const TRACE_TICKS = ticks(0.1);

export interface Checked {
  /** With the `scores` and `trace` that its input really gives. */
  recording: Recording;
  result: Result;
  /** Whether that is the result which it claims, at the tick which it claims. */
  isVerified: boolean;
  landmarks: Dated<Landmark>[];
}

/** The player's character, or else the first thing that can be thrown, such as a ball. */
function pieceOf({ bodies, labKit }: Run): Body | undefined {
  return (
    bodies.find(({ id }) => id === 'player') ?? bodies.find(({ kind }) => labKit.movable[kind]?.add)
  );
}

/** `player.run.ticks` shows how far it has got. Afterwards the player is at the end, and can seek anywhere at once. */
export function* checkRecording(player: RecordingPlayer, onTick = (): void => {}): Work<Checked> {
  const { run, recording } = player;
  const scores: number[] = [];
  const trace: (Point | null)[] = [];
  const landmarks: Dated<Landmark>[] = [];
  const note = ({ type }: GameEvent): void => {
    const landmark = run.labKit.landmarks[type];
    if (landmark) landmarks.push({ ...landmark, tick: run.ticks + 1 });
  };
  for (player.seek(0); ; player.tick(note)) {
    onTick();
    if (run.ticks % SCORE_TICKS === 0) scores.push(run.rules.summary(run.state).score);
    if (run.ticks % TRACE_TICKS === 0) {
      const piece = pieceOf(run);
      trace.push(piece ? { x: piece.x, y: piece.y } : null);
      yield;
    }
    if (player.isAtEnd) break;
  }
  const result = resultOf(run);
  return {
    recording: {
      ...recording,
      scores: { every: SCORE_TICKS, values: scores },
      trace: { every: TRACE_TICKS, values: trace },
    },
    result,
    isVerified: run.ticks === recording.ticks && isSameData(result, recording.result),
    landmarks,
  };
}

/** Between frames, where nobody watches its progress or cancels it. */
export function checkInBackground(rules: Rules, recording: Recording): Promise<Checked> {
  const work = checkRecording(new RecordingPlayer(rules, recording));
  return betweenFrames(work, new AbortController().signal);
}
