// The things that the display's animations are made of. Each stands at the left, or mirrored at the right.
import { length, TAU } from '../../../../../sim/math';
import { fraction, GOLDEN, HEIGHT } from '../../../view/display/animations';
import { COLUMNS, type Dots } from '../../../view/display/dots';
import { sprites, type Sprite } from '../../../view/display/font';

export const [LADLE = [], ANVIL = [], HAMMER = [], MAGNET = []] = sprites(`
  ############### ................... ..............#####.. ..########.###
  ############### ................... .............#######. .#########.###
  .#...........#. ################### .............#######. ##########.###
  .#############. .################## .............#######. ####..........
  .#############. ...##############.. ####################. ###...........
  .#.#.#.#.#.#.#. .......#######..... ####################. ###...........
  .#############. ........#####...... .............#######. ###...........
  ..###########.. ........#####...... .............#######. ####..........
  ..###########.. .......#######..... .............#######. ##########.###
  ...#########... .....###########... ..............#####.. .#########.###
  .....#####..... ....#############.. ..................... ..########.###`);

/** A dot at the left, and its mirror image. */
export function twin(dots: Dots, x: number, y: number, level: number): void {
  dots.dot(x, y, level);
  dots.dot(COLUMNS - 1 - x, y, level);
}

/** Turned clockwise about (x, y), which is its middle unless `pivot` names another column. */
export function turned(
  dots: Dots,
  sprite: Sprite,
  x: number,
  y: number,
  angle: number,
  level: number,
  pivot = (sprite[0]?.length ?? 0) / 2,
): void {
  const cosine = Math.cos(angle);
  const sine = Math.sin(angle);
  for (let down = -y; down < HEIGHT - y; down++)
    for (let across = -22; across <= 22; across++) {
      const column = Math.floor(pivot + across * cosine + down * sine);
      const row = Math.floor(sprite.length / 2 + down * cosine - across * sine);
      if (sprite[row]?.[column] === '#') twin(dots, x + across, y + down, level);
    }
}

export function cog(
  dots: Dots,
  x: number,
  y: number,
  radius: number,
  angle: number,
  level: number,
): void {
  const teeth = Math.round(radius * 0.8) + 1;
  for (let down = -radius; down <= radius; down++)
    for (let across = -radius; across <= radius; across++) {
      const reach = length(across, down);
      const turn = Math.atan2(down, across) - angle;
      const isRim = reach < radius + (Math.cos(turn * teeth) > 0 ? 0.5 : -1.8);
      const isOpen = reach > 0.25 * radius && reach < 0.58 * radius && Math.cos(turn * 4) < 0.3;
      if (isRim && !isOpen && reach > 0.5) twin(dots, x + across, y + down, level);
    }
}

/** Thrown from a place `age` ago, which runs from 0 to 1. */
export function sparks(dots: Dots, x: number, y: number, reach: number, age: number): void {
  for (let spark = 0; spark < 18; spark++) {
    const angle = (fraction(spark * GOLDEN) * TAU) / 2;
    const speed = 0.3 + 0.7 * fraction(spark * 0.37);
    for (let tail = 0; tail < 3; tail++) {
      const flown = Math.max(0, age - 0.025 * tail);
      twin(
        dots,
        x + reach * speed * flown * Math.cos(angle),
        y - 34 * speed * flown * Math.sin(angle) + 22 * flown * flown,
        1.1 - 0.6 * age - 0.2 * tail,
      );
    }
  }
}

/** Tongues of fire along the bottom, taller at the sides, where no words are. */
export function flames(dots: Dots, seconds: number, height: number): void {
  for (let x = 0; x < COLUMNS; x++) {
    const lick =
      Math.abs(Math.sin(x * 0.33 + Math.sin(seconds * 5 + x * 0.21))) *
      (0.7 + 0.3 * Math.sin(x * 0.13 - seconds * 4));
    const side = Math.abs(x / (COLUMNS / 2) - 1);
    const top = height * (1 - 0.6 * lick) * (0.15 + 0.95 * side * side);
    for (let up = 0; up < top; up++)
      dots.dot(
        x + Math.sin(up * 0.5 - seconds * 9) * (up / 12),
        HEIGHT - 1 - up,
        (0.4 + 0.4 * side) * (1 - (0.5 * up) / top),
      );
  }
}
