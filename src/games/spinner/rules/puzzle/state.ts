import type { Outcome } from '../../../../sim/rules';

export interface Bonus {
  type: 'bankShot' | 'bigDrop';
  points: number;
}

export interface PuzzleState {
  /** Fired, and not taken back. */
  shots: number;
  /** The next place in the queue. */
  dealt: number;
  undos: number;
  /** The highest that was taken back. The score on show never falls, and rises again once that is made up. */
  undoneScore: number;
  /** The tank before each shot, as text, which the history's many copies of the state can share. */
  past: readonly string[];
  /** What the last shot earned, and when, for the HUD. */
  bonus: { parts: readonly Bonus[]; tick: number } | null;
  /** Between these ticks of its own the water waits for `SLOWNESS` of the run's. `waited` counts those. */
  slowMotion: { from: number; until: number; waited: number } | null;
  /** All the ticks that the water has waited, by which the view's clock is behind the run's. */
  heldTicks: number;
  /** The run ends so at this tick, unless the shot is taken back. */
  ending: { outcome: Outcome; at: number } | null;
}
