import type { Mode } from '../games/contract/game';
import type { History } from '../sim/history';
import { clamp, lerp } from '../sim/math';
import type { Playable } from '../sim/run';
import { ticks } from '../sim/time';
import type { RunPresenter } from './run-presenter';

const REPLAY_TICKS = ticks(6);
/** It eases into slow motion between these times before the end. */
const SLOWING = { from: ticks(1.2), to: ticks(0.7), speed: 0.35 };
const LINGER_SECONDS = 1;

/** A score attack is open until its clock runs out. */
export function decidingTick(history: History, { isScoreAttack }: Mode): number {
  return isScoreAttack ? history.end : history.decidingTick;
}

/** The seconds that decided a run, shown again from its history. The run itself is left alone. */
export class Replay {
  private readonly playback: Playable;
  private readonly start: number;
  private readonly end: number;
  private lingered = 0;

  constructor(
    history: History,
    mode: Mode,
    private readonly presenter: RunPresenter,
  ) {
    this.end = decidingTick(history, mode);
    this.start = Math.max(history.start, this.end - REPLAY_TICKS);
    this.playback = history.playback(this.start, this.end);
    presenter.interpose(this.playback);
  }

  get run(): Playable['run'] {
    return this.playback.run;
  }

  /** From 0 to 1. */
  get progress(): number {
    return (this.run.ticks - this.start) / Math.max(1, this.end - this.start);
  }

  get isOver(): boolean {
    return this.lingered >= LINGER_SECONDS;
  }

  advance(seconds: number): void {
    const left = this.end - this.run.ticks;
    const slowness = clamp((SLOWING.from - left) / (SLOWING.from - SLOWING.to), 0, 1);
    if (left === 0) this.lingered += seconds;
    this.presenter.advance(seconds, Infinity, left === 0 ? 1 : lerp(1, SLOWING.speed, slowness));
  }
}
