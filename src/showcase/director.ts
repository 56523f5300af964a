// A director runs one scene: its clock, its words and its camera.
import type { VNode } from 'preact';
import type { Shot, TourScene } from '../games/contract/tour';
import type { CameraMove } from '../render/camera/cinematic-camera';
import { pitchOf, type LoadedGame } from '../session/game-loader';
import { itemAt } from '../sim/data';
import { lerp } from '../sim/math';
import type { Playable } from '../sim/run';
import { TICK_SECONDS } from '../sim/time';
import type { FoundScene } from './find-scene';

export interface Framing {
  caption: string;
  /** Without one, it has the player's camera. */
  move?: CameraMove;
  /** Through the move, from 0 to 1. */
  progress: number;
}

export interface Director {
  readonly playable: Playable;
  readonly framing: Framing;
  readonly isDone: boolean;
  /** Whether the run's music plays. */
  readonly isPlaying: boolean;
  advance(seconds: number): void;
  /** Puts the run where a person can take it over. */
  prepareHandOver?(): void;
  /** Draws on the finished picture. */
  drawOver?(): void;
  overlay?(hasCaptions: boolean): VNode | null;
}

/** A caption takes about this long to read, so a short scene leaves out shots. */
const SHOT_SECONDS = 4;
/** Time slows to `rate`, from `reach` seconds of play before a highlight to as long after. */
const SLOW_MOTION = { rate: 0.25, reach: 0.45 };
const ENDING_SECONDS = 2;

/** The speed of play at a tick. */
export function paceAt(now: number, highlights: readonly number[]): number {
  const nearest = Math.min(...highlights.map((tick) => Math.abs(tick - now)));
  const distance = Math.min(1, (nearest * TICK_SECONDS) / SLOW_MOTION.reach);
  return lerp(SLOW_MOTION.rate, 1, distance ** 4);
}

export function framingOf(
  { showcase }: LoadedGame,
  { caption, move }: Shot,
  progress: number,
): Framing {
  return { caption, progress, move: typeof move === 'number' ? showcase.moves[move] : move };
}

function usualShots(loaded: LoadedGame): Shot[] {
  const { moves } = loaded.showcase;
  const caption = pitchOf(loaded);
  return moves.length > 0 ? moves.map((move) => ({ caption, move })) : [{ caption }];
}

/** The bot plays, and the shots take turns. */
export class PlayDirector implements Director {
  readonly playable: Playable;
  readonly isPlaying = true;
  private readonly shots: readonly Shot[];
  private elapsed = 0;

  constructor(
    private readonly loaded: LoadedGame,
    { shots = usualShots(loaded) }: TourScene,
    private readonly found: FoundScene,
    private readonly seconds: number,
  ) {
    this.playable = found.run;
    this.shots = shots.slice(-Math.max(1, Math.round(found.seconds / SHOT_SECONDS)));
  }

  get framing(): Framing {
    const { shots, found } = this;
    const place = (this.elapsed / found.seconds) * shots.length;
    // What follows a climax stays in its shot.
    const turn = found.hasClimax ? Math.min(place, shots.length - 1e-6) : place;
    return framingOf(this.loaded, itemAt(shots, Math.floor(turn) % shots.length), turn % 1);
  }

  get isDone(): boolean {
    return this.elapsed >= this.seconds || this.loaded.presenter.clock.secondsOver > ENDING_SECONDS;
  }

  advance(seconds: number): void {
    const { run, highlights } = this.found;
    this.elapsed += seconds;
    this.loaded.presenter.advance(seconds * (run.isOver ? 1 : paceAt(run.ticks, highlights)));
  }
}
