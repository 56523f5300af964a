import { Color, MathUtils } from 'three';
import { itemAt } from '../../../../sim/data';
import { clamp, type Point } from '../../../../sim/math';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/board';
import type { SceneBuilder } from '../scene-builder';
import type { Lettering } from './lettering';

export interface PopupStyle {
  size: number;
  seconds: number;
  /** Metres above its place, at first. Each style has its own, so that they can show together. */
  up: number;
}

const COUNT = 10;
/** No more than three of a style pop up in a second, or they would flash. */
const FRESH_SECONDS = 0.35;
/** The last of a style leaves in this long, to make way for the next. */
const MAKE_WAY_SECONDS = 0.07;

/** Scores and words that pop up from the board. */
export class Popups {
  private readonly popups = Array.from({ length: COUNT }, () => ({
    x: 0,
    y: 0,
    text: '',
    colour: new Color(),
    style: null as PopupStyle | null,
    since: 0,
    until: 0,
  }));
  private next = 0;

  constructor(
    private readonly letters: Lettering,
    private readonly turned: SceneBuilder['turned'],
  ) {}

  /** Changes the text of one that has only just popped up. Returns whether there was one. */
  rewrite(text: string, style: PopupStyle, time: number): boolean {
    const fresh = this.popups.find(
      (each) => each.style === style && time - each.since < FRESH_SECONDS,
    );
    if (fresh) fresh.text = text;
    return fresh !== undefined;
  }

  add(text: string, at: Point, colour: string, style: PopupStyle, time: number): void {
    for (const other of this.popups)
      if (other.style === style) other.until = Math.min(other.until, time + MAKE_WAY_SECONDS);
    // It keeps inside the board.
    const half = (this.letters.widthOf(text) * style.size) / 2;
    const isTurned = this.turned.value > 0.5;
    const [along, across] = isTurned ? [HALF_HEIGHT, HALF_WIDTH] : [HALF_WIDTH, HALF_HEIGHT];
    const sideways = Math.max(0, along - half * (isTurned ? 1.25 : 1));
    const upward = across - 1 - 1.3 * style.up;
    const x = isTurned ? Math.min(at.x, upward) : clamp(at.x, -sideways, sideways);
    const y = isTurned ? clamp(at.y, -sideways, sideways) : Math.min(at.y, upward);
    const popup = itemAt(this.popups, this.next++ % COUNT);
    Object.assign(popup, { x, y, text, style, since: time, until: time + style.seconds });
    popup.colour.set(colour);
  }

  draw(time: number): void {
    for (const popup of this.popups) {
      const { style, since, until } = popup;
      if (!style || time >= until) continue;
      const age = Math.max(0, time - since);
      const swell = 0.6 + 0.4 * MathUtils.smoothstep(age, 0, 0.07) + 0.25 * Math.exp(-age * 9);
      this.letters
        .moveTo(popup, 1, popup.colour, Math.min(1, (until - time) / 0.25))
        .write(popup.text, style.size * swell, 0, style.up + 0.7 * Math.sqrt(age));
    }
  }

  clear(): void {
    for (const popup of this.popups) popup.style = null;
  }
}
