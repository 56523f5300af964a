// A beam search for a short way through a puzzle. It takes only shots that the aim line shows to the end,
// and that a person can hit.
import { allBubbles } from '../../src/games/spinner/rules/blob';
import { forecast, fork, type Position } from '../../src/games/spinner/rules/forecast';
import { moveTank } from '../../src/games/spinner/rules/flight';
import { WIDEST_AIM } from '../../src/games/spinner/rules/gun';
import { goalsLeft } from '../../src/games/spinner/rules/puzzle/goals';
import { knobsOf, puzzleMode } from '../../src/games/spinner/rules/puzzle/mode';
import type { PuzzleFile } from '../../src/games/spinner/rules/puzzle/schema';
import type { SpinnerState } from '../../src/games/spinner/rules/state';
import { itemAt } from '../../src/sim/data';
import { defaultTuning } from '../../src/sim/knobs';
import { DEGREE } from '../../src/sim/math';
import { ignoreEvent } from '../../src/sim/run';
import { ticks } from '../../src/sim/time';
import { boardOf, isAtRest, LONGEST_SWING, slipsOf, WINDOW, type Shot } from './solution';

/** In degrees. Three in a row span the window. */
const AIM_STEP = WINDOW.aim / 2;
const SIDE_STEPS = Math.floor(WIDEST_AIM / DEGREE / AIM_STEP);
const MOTOR_WAITS = [2, 4, 6, 8, 10, 12, 14];
const BEAM = 16;
/** How many bubbles one creature or pearl is worth. */
const GOAL_WEIGHT = 10;
/** How many ways of one length are tried for being forgiving. */
const MOST_TRIED = 12;

interface Move {
  shot: Shot;
  /** In degrees. */
  window: number;
  board: string;
  /** Before the wait, and after the landing. */
  from: SpinnerState;
  to: SpinnerState;
}

export class Solver {
  private readonly start: Position;

  /** `banks` is the most that a shot may take. By default it is what the aim line shows. */
  constructor(
    private readonly file: PuzzleFile,
    private readonly banks?: number,
  ) {
    const [mode, tuning] = [puzzleMode(file), defaultTuning(knobsOf(file))];
    this.start = { mode, tuning, state: mode.start({ seed: 1, mode: 'puzzle', tuning }) };
  }

  /** Null if it finds none of at most `mostShots`. */
  solve(mostShots: number): Shot[] | null {
    let beam: Move[][] = [[]];
    for (let shots = 1; shots <= mostShots; shots++) {
      const paths = beam
        .flatMap((path) =>
          this.movesFrom(path.at(-1)?.to ?? this.start.state).map((move) => [...path, move]),
        )
        .map((path) => ({
          path,
          last: itemAt(path, shots - 1),
          window: Math.min(...path.map((move) => move.window)),
        }))
        .map((each) => ({ ...each, cost: this.costOf(each.last.to) }))
        .toSorted((a, b) => a.cost - b.cost || b.window - a.window);
      const solved = paths
        .filter(({ cost, last }) => cost === 0 && this.holds(last))
        .slice(0, MOST_TRIED)
        .find(({ path }) => this.isForgiving(path));
      if (solved) return solved.path.map(({ shot }) => shot);
      const seen = new Set<string>();
      beam = [];
      for (const { path, last, cost } of paths) {
        const key = [last.board, last.to.gun.loaded, last.to.gun.next].join();
        if (beam.length === BEAM || cost === 0 || seen.has(key) || !this.holds(last)) continue;
        seen.add(key);
        beam.push(path);
      }
    }
    return null;
  }

  private costOf({ blobs }: SpinnerState): number {
    const { goal } = this.file;
    const left = goalsLeft(goal, blobs);
    return goal === 'clear' || left === 0 ? left : left * GOAL_WEIGHT + allBubbles(blobs).length;
  }

  /** As `playShot` waits. */
  private waited(from: SpinnerState, wait: number | undefined): SpinnerState {
    const play = { ...this.start, state: fork(from), emit: ignoreEvent };
    const until = from.tick + (wait === undefined ? LONGEST_SWING : ticks(wait));
    do moveTank(play);
    while (play.state.tick < until && (wait !== undefined || !isAtRest(play.state)));
    return play.state;
  }

  /** Null for a shot that the aim line does not show landing. */
  private fired(state: SpinnerState, { aim, swap }: Shot): SpinnerState | null {
    const banks = this.banks ?? this.start.mode.layout.shownBanks;
    const seen = forecast({ ...this.start, state }, { aim: aim * DEGREE, swapsFirst: swap, banks });
    return seen.landing && seen.after;
  }

  private played(from: SpinnerState, shot: Shot): SpinnerState | null {
    return this.fired(this.waited(from, shot.wait), shot);
  }

  private movesFrom(from: SpinnerState): Move[] {
    const swaps = from.gun.loaded === from.gun.next ? [{}] : [{}, { swap: true }];
    const waits = this.file.motor ? MOTOR_WAITS.map((wait) => ({ wait })) : [{}];
    return waits.flatMap((wait) => swaps.flatMap((swap) => this.sweep(from, { ...swap, ...wait })));
  }

  /** The middle of each run of aims that leave the same bubbles, if it is wide enough. */
  private sweep(from: SpinnerState, choice: Omit<Shot, 'aim'>): Move[] {
    const ready = this.waited(from, choice.wait);
    const runs: Move[][] = [];
    let last: string | null = null;
    for (let step = -SIDE_STEPS; step <= SIDE_STEPS; step++) {
      const shot = { aim: step * AIM_STEP, ...choice };
      const to = this.fired(ready, shot);
      const board = to && boardOf(to);
      if (board !== last) runs.push([]);
      if (to && board !== null) runs.at(-1)?.push({ shot, window: 0, board, from, to });
      last = board;
    }
    return runs
      .map((run) => ({ run, window: (run.length - 1) * AIM_STEP }))
      .filter(({ window }) => window >= WINDOW.aim)
      .map(({ run, window }) => ({ ...itemAt(run, Math.floor(run.length / 2)), window }));
  }

  /** The sweep is coarse, and tries no other moments. */
  private holds({ from, shot, board }: Move): boolean {
    return slipsOf(shot, 30).every((slip) => {
      const to = this.played(from, slip);
      return to && boardOf(to) === board;
    });
  }

  /** A slip leaves the blob at another angle. After any one, each later shot must still be there to aim for. */
  private isForgiving(path: readonly Move[]): boolean {
    return path.every(({ from, shot }, index) =>
      slipsOf(shot, 1).every((slip) => {
        let state = this.played(from, slip);
        for (const later of path.slice(index + 1)) {
          const { swap, wait } = later.shot;
          const again = state ? this.sweep(state, { swap, wait }) : [];
          const alike = again.filter(({ board }) => board === later.board);
          const miss = (move: Move): number => Math.abs(move.shot.aim - later.shot.aim);
          state = alike.toSorted((a, b) => miss(a) - miss(b))[0]?.to ?? null;
        }
        return state !== null;
      }),
    );
  }
}
