// A puzzle: one shot at a time from a fixed queue, until its goal is met or the shots run out.
import { itemAt } from '../../../../sim/data';
import { withDefaults, type Knobs } from '../../../../sim/knobs';
import { DEGREE } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { allBubbles } from '../blob';
import { coloursOnBoard, redeal } from '../dealer';
import { eventAt } from '../events';
import { forecast } from '../forecast';
import { fire, updateGun } from '../gun';
import { KNOBS, type Knob } from '../knobs';
import { BIG_DROP } from '../matching';
import { emptyState } from '../start';
import type { Mode, Play, ShotResult, SpinnerState } from '../state';
import { moveWater } from '../step';
import { GUN, HUB } from '../tank';
import { blobsOf, layoutOf } from './build';
import { readQueue } from './drawing';
import { goalsLeft, medalWithin } from './goals';
import type { PuzzleFile } from './schema';
import { stepSlowMotion, planSlowMotion, withHeldTicks } from './slow-motion';
import type { Bonus, PuzzleState } from './state';
import { remember, undo } from './undo';

/** A bank pays for each bounce that the aim line shows, and a big drop for each bubble. No bank is worth wasting a shot for. */
const POINTS = { bubble: 10, bank: 100, bigDrop: 20, spareShot: 500 };
/** A win waits for the drop to be seen, and a loss for an undo. */
export const ENDING_TICKS = { won: ticks(1.5), lost: ticks(4) };
/** Unless a file says otherwise, the blob stops sooner than Classic's. */
const USUAL_TUNING = { spinDamping: 2 };

export function knobsOf(file: PuzzleFile): Knobs<Knob> {
  return withDefaults(KNOBS, { ...USUAL_TUNING, ...file.tuning });
}

export function puzzleOf({ puzzle }: SpinnerState): PuzzleState {
  return puzzle as PuzzleState;
}

/** Skips the colours that have left the board. If all have, it skips none. */
function dealFrom(queue: readonly number[], state: SpinnerState): number {
  const colours = coloursOnBoard(state);
  for (;;) {
    const colour = itemAt(queue, puzzleOf(state).dealt++ % queue.length);
    if (colours.length === 0 || colours.includes(colour)) return colour;
  }
}

function startState(file: PuzzleFile, queue: readonly number[]): SpinnerState {
  const state = emptyState(0, blobsOf(file));
  state.nextId = allBubbles(state.blobs).length;
  state.puzzle = {
    shots: 0,
    dealt: 0,
    undos: 0,
    undoneScore: 0,
    past: [],
    bonus: null,
    slowMotion: null,
    heldTicks: 0,
    ending: null,
  };
  state.gun.aim = file.aim * DEGREE;
  state.gun.loaded = dealFrom(queue, state);
  state.gun.next = dealFrom(queue, state);
  return state;
}

function pullTrigger(play: Play): void {
  const { state, mode, emit } = play;
  const puzzle = puzzleOf(state);
  if (puzzle.ending?.outcome === 'won') return;
  if (!mode.canFire(state)) return emit(eventAt('refuse', GUN));
  remember(state, puzzle);
  puzzle.shots++;
  const seen = forecast(play, { aim: state.gun.aim, banks: Infinity });
  if (puzzleOf(seen.after).ending) planSlowMotion(play, puzzle, seen);
  fire(play);
}

function payBonuses({ state, mode, emit }: Play, { shot, popped, cut }: ShotResult): void {
  const parts: Bonus[] = [];
  if (popped > 0 && shot.bounces > 0)
    parts.push({
      type: 'bankShot',
      points: Math.min(shot.bounces, mode.layout.shownBanks) * POINTS.bank,
    });
  if (cut >= BIG_DROP) parts.push({ type: 'bigDrop', points: cut * POINTS.bigDrop });
  puzzleOf(state).bonus = { parts, tick: state.tick };
  for (const { type, points } of parts) {
    state.score += points;
    emit(eventAt(type, shot, { colour: shot.colour, points }));
  }
}

function afterShot(file: PuzzleFile, play: Play, result: ShotResult): void {
  const { state, emit } = play;
  const puzzle = puzzleOf(state);
  if (puzzle.ending?.outcome === 'won') return;
  payBonuses(play, result);
  if (goalsLeft(file.goal, state.blobs) === 0) {
    const points = (file.shots - puzzle.shots) * POINTS.spareShot;
    state.score += points;
    puzzle.ending = { outcome: 'won', at: state.tick + ENDING_TICKS.won };
    emit(eventAt('solved', HUB, { points }));
  } else if (puzzle.shots < file.shots) redeal(play);
  else {
    puzzle.ending = { outcome: 'lost', at: state.tick + ENDING_TICKS.lost };
    emit(eventAt('outOfShots', GUN));
  }
}

export function puzzleMode(file: PuzzleFile): Mode {
  const queue = readQueue(file.queue);
  return {
    layout: layoutOf(file),
    start: () => startState(file, queue),
    step(given, input) {
      const { state } = given;
      const puzzle = puzzleOf(state);
      const play = withHeldTicks(given, puzzle);
      if (input.pressed.undo) undo(play, puzzle);
      updateGun(play, input, pullTrigger);
      if (stepSlowMotion(state, puzzle)) moveWater(play);
      if (puzzle.ending && state.tick >= puzzle.ending.at) state.outcome = puzzle.ending.outcome;
    },
    canFire: (state) => state.flyers.length === 0 && !puzzleOf(state).ending,
    deal: (state) => dealFrom(queue, state),
    worth: () => POINTS.bubble,
    afterShot: (play, result) => afterShot(file, play, result),
    facts(state) {
      const puzzle = puzzleOf(state);
      const { shots, undos } = puzzle;
      const medal = state.outcome === 'won' ? medalWithin(file, shots, puzzle) : 0;
      return {
        shots,
        shotsLeft: file.shots - shots,
        undos,
        left: goalsLeft(file.goal, state.blobs),
        medal,
      };
    },
  };
}
