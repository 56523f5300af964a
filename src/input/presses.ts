// The one rule for presses across screens, which keys, pads, the mouse and fingers all go through.
// A press belongs to the screen on which it began, and hands that are still playing work no menu.
import type { Point } from '../sim/math';
import { isInMenu, type InputScreen } from './target';

/** Hands that have let go for this long have stopped playing. */
const STILL_SECONDS = 0.5;
/** A run ends without warning, and a player takes this long to notice. */
const NOTICE_SECONDS = 0.8;
/** In CSS pixels: how far apart the halves of a double tap may land. */
const SAME_PLACE = 32;

/**
 * What a press waits for before it works a menu.
 * - `game`: whatever plays the game. All such must be let go, and be still.
 * - `arrow`: the same, where it also moves through menus. In a pause, one that is early delays no other.
 * - `confirm`: Enter or A, where the game has no use for it. It waits only after being hammered.
 * - `other`: any other key or button, such as Esc. It waits only at the end of a run.
 */
export type PressKind = 'game' | 'arrow' | 'confirm' | 'other';

/** A finger or a mouse button going down. `time` is in milliseconds, as all real times are here. */
export interface Tap extends Point {
  time: number;
  /** The button, link or field that it is on. */
  control: object | null;
  /** Whether a tap on the picture would play the game. */
  couldPlay: boolean;
  /** The system's own verdict on a mouse's double click. Fingers get none. */
  isDouble?: boolean;
}

/** It is over when either clock says so, because a program may move the game's time alone, or only wait. */
class Wait {
  private realEnd = -Infinity;
  private secondsLeft = 0;

  start(seconds: number, time: number): void {
    this.secondsLeft = Math.max(this.isOver(time) ? 0 : this.secondsLeft, seconds);
    this.realEnd = Math.max(this.realEnd, time + 1000 * seconds);
  }

  advance(seconds: number): void {
    this.secondsLeft -= seconds;
  }

  isOver(time: number): boolean {
    return this.secondsLeft <= 1e-9 || time >= this.realEnd;
  }
}

function newWaits(): Record<PressKind, Wait> {
  const game = new Wait();
  return { game, arrow: game, confirm: new Wait(), other: new Wait() };
}

/** Screens are made anew whenever what they show changes, so they are told apart by this. */
function idOf({ name, inputMode }: InputScreen): string {
  return `${name} ${inputMode}`;
}

/** Whether the press shows that the hands are still playing. In a pause, arrows and Enter are meant for the menu. */
function mayBePlay(kind: PressKind, screen: InputScreen): boolean {
  return kind === 'game' || screen.name !== 'paused' || !isInMenu(screen);
}

/** Whether a tap is surely not play: it is on Pause, say, or it ends a replay. */
function isAimed({ control }: Tap, { inputMode, isLocked }: InputScreen): boolean {
  return inputMode === 'play' ? control !== null : inputMode === 'guarded' && !isLocked;
}

export class Presses {
  private waits = newWaits();
  /** By source. `owner` is the screen that has the press, if any has. */
  private readonly held = new Map<string, { owner: string | null; isPlaying: boolean }>();
  private lastTap: (Tap & { screen: string; wait: Wait }) | null = null;

  constructor(private readonly target: { readonly screen: InputScreen }) {}

  /** A key or a button goes down. Returns whether the screen may have it. */
  begin(source: string, kind: PressKind, time: number): boolean {
    const { screen } = this.target;
    this.held.delete(source);
    const isGames = kind === 'game' || kind === 'arrow';
    const isHolding = isGames && [...this.held.values()].some((each) => each.isPlaying);
    const isAdmitted = this.admits(kind, time, isHolding);
    const isPlaying = isGames && mayBePlay(kind, screen) && !(isAdmitted && isInMenu(screen));
    this.held.set(source, { owner: isAdmitted ? idOf(screen) : null, isPlaying });
    return isAdmitted;
  }

  /** Whether the screen that is up may have a held key's repeats and its release. */
  owns(source: string): boolean {
    return this.held.get(source)?.owner === idOf(this.target.screen);
  }

  /** For a press that is beyond doubt, such as a letter that is typed into a field. */
  claim(source: string): void {
    this.held.set(source, { owner: idOf(this.target.screen), isPlaying: false });
  }

  /** The press has done its job, and nothing may have the rest of it. */
  spend(source: string): void {
    this.held.set(source, { owner: null, isPlaying: false });
  }

  end(source: string, time: number): void {
    if (this.held.get(source)?.isPlaying) this.waits.game.start(STILL_SECONDS, time);
    this.held.delete(source);
  }

  /** For when the releases of the sources that start with `prefix` will never come. */
  forget(prefix: string): void {
    for (const source of this.held.keys()) if (source.startsWith(prefix)) this.held.delete(source);
  }

  /** A stick tilts a new way. As a finger may, it can rest there without keeping others from the menu. */
  flick(time: number): boolean {
    return this.admits('arrow', time);
  }

  /** Returns whether the screen may have the tap. */
  tap(tap: Tap): boolean {
    const { screen } = this.target;
    const last = this.lastTap;
    const isSecondHalf = this.isSecondHalf(tap);
    // A third tap is as blind as the second in a menu, but in play it is a shot.
    const first =
      last && isSecondHalf && isInMenu(screen) ? last : { ...tap, screen: idOf(screen) };
    this.lastTap = { ...tap, control: first.control, screen: first.screen, wait: new Wait() };
    this.lastTap.wait.start(STILL_SECONDS, tap.time);
    const isGames = tap.couldPlay && !isAimed(tap, screen);
    return (!isGames || this.admits('game', tap.time)) && !isSecondHalf;
  }

  /** Call when a run has ended, `secondsAgo` on the game's clock. */
  noteEnd(secondsAgo: number, time: number): void {
    for (const kind of ['game', 'other'] as const)
      this.waits[kind].start(NOTICE_SECONDS - secondsAgo, time);
  }

  /** Call when the player has moved on, so that no later menu waits for an earlier run. */
  reset(): void {
    this.waits = newWaits();
  }

  advance(seconds: number): void {
    for (const wait of new Set(Object.values(this.waits))) wait.advance(seconds);
    this.lastTap?.wait.advance(seconds);
  }

  private admits(kind: PressKind, time: number, isHolding = false): boolean {
    const { screen } = this.target;
    // Only a game's own screens can come up under hands that are playing it.
    if (!screen.controls) return true;
    const wait = this.waits[kind];
    const isMenu = isInMenu(screen);
    const isRefused = screen.isLocked || (isMenu && (isHolding || !wait.isOver(time)));
    if (isRefused ? mayBePlay(kind, screen) : !isMenu && kind !== 'other')
      wait.start(STILL_SECONDS, time);
    return !isRefused;
  }

  /** Whether this is the second half of a double tap, on something that the first half put there. */
  private isSecondHalf({ x, y, time, control, isDouble }: Tap): boolean {
    const last = this.lastTap;
    if (!last || (control && control === last.control)) return false;
    const isNear = Math.hypot(x - last.x, y - last.y) <= SAME_PLACE;
    const hasChanged = last.control !== null || last.screen !== idOf(this.target.screen);
    return hasChanged && (isDouble ?? (isNear && !last.wait.isOver(time)));
  }
}
