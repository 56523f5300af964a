// Taking a shot back. It is an action of the rules, so recordings and the lab's history hold it.
import { itemAt } from '../../../../sim/data';
import { setBubbles } from '../blob';
import type { BubbleType } from '../bubbles';
import { eventAt } from '../events';
import { setMotion } from '../pendulum';
import type { Play, SpinnerState } from '../state';
import { GUN } from '../tank';
import type { PuzzleState } from './state';

interface Before {
  angle: number;
  spin: number;
  score: number;
  loaded: number;
  next: number;
  dealt: number;
  blobs: [id: number, colour: number, type: BubbleType, column: number, row: number][][];
}

/** Call just before a shot is fired. */
export function remember({ blobs, score, gun }: SpinnerState, puzzle: PuzzleState): void {
  const before: Before = {
    angle: blobs[0].angle,
    spin: blobs[0].spin,
    score,
    loaded: gun.loaded,
    next: gun.next,
    dealt: puzzle.dealt,
    blobs: blobs.map(({ bubbles }) =>
      bubbles.map(({ id, colour, type, column, row }) => [id, colour, type, column, row]),
    ),
  };
  puzzle.past = [...puzzle.past, JSON.stringify(before)];
}

/** It also takes back a shot that is still in the water. */
export function undo({ state, emit }: Play, puzzle: PuzzleState): void {
  const last = puzzle.past.at(-1);
  if (puzzle.ending?.outcome === 'won') return;
  if (last === undefined) return emit(eventAt('refuse', GUN));
  const { angle, spin, score, loaded, next, dealt, blobs } = JSON.parse(last) as Before;
  for (const [index, blob] of state.blobs.entries()) {
    const bubbles = itemAt(blobs, index);
    setBubbles(
      blob,
      bubbles.map(([id, colour, type, column, row]) => ({ id, colour, type, column, row })),
    );
  }
  setMotion(state.blobs, angle, spin);
  puzzle.undoneScore = Math.max(puzzle.undoneScore, state.score);
  puzzle.past = puzzle.past.slice(0, -1);
  puzzle.dealt = dealt;
  puzzle.shots--;
  puzzle.undos++;
  puzzle.bonus = puzzle.slowMotion = puzzle.ending = null;
  Object.assign(state, { score, flyers: [], falling: [] });
  Object.assign(state.gun, { loaded, next, readyAt: state.tick });
  emit(eventAt('undo', GUN, { colour: loaded }));
}
