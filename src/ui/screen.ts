import type { VNode } from 'preact';
import type { Commands } from '../input/commands';
import type { InputScreen } from '../input/target';
import type { Recording } from '../recordings/recording';
import type { LoadedGame } from '../session/game-loader';
import type { GameSession } from '../session/game-session';

/** What the player sees and works. One is up at a time, and it fills in only what it has. */
export interface Screen extends InputScreen {
  /** As `arcade.status()` reports it. */
  readonly name: string;
  /** For the browser's tab. */
  readonly title?: string;
  /** Its menus. They are drawn again when a signal that they read changes. */
  render(): VNode;
  /** Asked at each press. */
  commands?(): Commands;
  /** `endsAt` is as in `FixedStepClock.advance`. */
  advance?(seconds: number, endsAt: number): void;
  /** Its 3D picture. */
  draw?(): void;
  /** The picture changes only when something happens, and need not be drawn in between. */
  readonly isStill?: boolean;
  /** Another has been put over it, and the player may come back. */
  suspend?(): void;
  /** The showcase that starts if the player walks away. */
  readonly tourLink?: string;
  /** The player has set out for another. After an error, nothing of it is kept. */
  leave?(isKept: boolean): void;
  /** For a screen that loads things or leads elsewhere by itself: resolves when it is up to date. */
  settle?(): Promise<void>;
  /** Whether a reload into a newer build would take nothing from the player. */
  mayReload?(): boolean;
  /** The game that has the picture to itself. */
  readonly loaded?: LoadedGame;
  /** Whether that game's run is one for `arcade.status()` to report. */
  readonly hasRun?: boolean;
  /** For a screen that plays a recording. `end` is its last tick. */
  readonly watched?: {
    readonly recording: Recording;
    readonly end: number;
    seek(tick: number): void;
  };
  /** Why the player is here, and not where they wanted to go. */
  readonly failure?: string;
  readonly session?: GameSession;
}
