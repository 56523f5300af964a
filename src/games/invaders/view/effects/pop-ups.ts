import { Color, MathUtils, Vector3 } from 'three';
import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import { FIELD, HALF_WIDTH } from '../../rules/field';
import { onPlane } from '../plane';
import type { SceneBuilder } from '../scene-builder';
import type { Lettering } from './lettering';

interface PopUp extends Point {
  words: string;
  size: number;
  colour: Color;
  bornAt: number;
  seconds: number;
}

const CAPACITY = 20;
/** In metres. */
const RISE = 0.5;
const GROWING_SECONDS = 0.12;

/** Scores and words that spring up from a place on the field, and fade. */
export class PopUps {
  private readonly all: PopUp[] = Array.from({ length: CAPACITY }, () => ({
    words: '',
    x: 0.5,
    y: 0.5,
    size: 0.5,
    colour: new Color(),
    bornAt: -Infinity,
    seconds: 0.5,
  }));
  private next = 0;

  constructor(
    builder: SceneBuilder,
    private readonly lettering: Lettering,
  ) {
    const at = new Vector3();
    builder.animate(({ time }) => {
      for (const { words, x, y, size, colour, bornAt, seconds } of this.all) {
        const age = time - bornAt;
        if (age < 0 || age >= seconds) continue;
        // It soon stands still, since moving letters flicker and are hard to read.
        const grown = 1 - Math.max(0, 1 - age / GROWING_SECONDS) ** 3;
        onPlane(x, y + RISE * grown, 0, at);
        lettering.write(
          words,
          at,
          size * (0.5 + 0.5 * grown),
          colour,
          Math.min(1, (seconds - age) * 4),
        );
      }
    });
    builder.resets.push(() => {
      for (const popUp of this.all) popUp.bornAt = -Infinity;
    });
  }

  /** It keeps within the field, and moves up or down to clear those that are showing, or else replaces them. */
  add(words: string, at: Point, time: number, size: number, colour: Color): void {
    const half = (this.lettering.widthOf(words) * size) / 2;
    const x = MathUtils.clamp(at.x, half - HALF_WIDTH, HALF_WIDTH - half);
    const way = at.y > FIELD.height - 5 ? -1 : 1;
    let y = Math.min(at.y, FIELD.height - 1.5);
    const covers = (other: PopUp): boolean =>
      time - other.bornAt < other.seconds - 0.2 &&
      Math.abs(other.y - y) < 0.36 * (size + other.size) &&
      Math.abs(other.x - x) < half + (this.lettering.widthOf(other.words) * other.size) / 2;
    for (let tries = 0; tries < 5 && this.all.some(covers); tries++) y += 0.45 * way;
    for (const other of this.all) if (covers(other)) other.bornAt = -Infinity;
    const popUp = itemAt(this.all, this.next++ % CAPACITY);
    Object.assign(popUp, { words, x, y, size, bornAt: time, seconds: 0.35 + 0.55 * size });
    popUp.colour.copy(colour);
  }
}
