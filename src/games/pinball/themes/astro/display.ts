// The display's animations.
import { length, TAU } from '../../../../sim/math';
import {
  BALL,
  CENTRE,
  fraction,
  GOLDEN,
  hazard,
  HEIGHT,
  type Animation,
  type DisplayTheme,
} from '../../view/display/animations';
import { COLUMNS } from '../../view/display/dots';
import { sprites } from '../../view/display/font';

const [ROCKET = [], SAUCER = []] = sprites(`
  ###................... ........#####........
  .####................. ......##.....##......
  ..###############..... .....#..#......#.....
  .############..#####.. ..#################..
  #############..####### ###.###.##.##.###.###
  .###################.. ..#################..
  ..###############..... ......#########......
  .####................. .....................
  ###................... .....................`);

/** Stars streak outward, as at the jump to light speed. */
const warp: Animation = (dots, seconds) => {
  for (let star = 0; star < 44; star++) {
    const angle = star * GOLDEN * TAU;
    const reach = fraction(star * 0.37 + seconds * 0.9) ** 2;
    for (let tail = 0; tail < 9 * reach; tail++) {
      const radius = 6 + 66 * reach - tail;
      const level = 0.35 + 0.4 * reach - 0.03 * tail;
      dots.dot(
        CENTRE.x + radius * Math.cos(angle),
        CENTRE.y + 0.3 * radius * Math.sin(angle),
        level,
      );
    }
  }
};

const rocket: Animation = (dots, seconds) => {
  for (let star = 0; star < 18; star++)
    dots.box(COLUMNS * fraction(star * GOLDEN - seconds), (star * 7) % HEIGHT, 3, 1, 0.35);
  const x = -22 + 40 * seconds + 150 * seconds * seconds;
  dots.sprite(ROCKET, x, CENTRE.y - 4, 1);
  for (let flame = 1; flame < 30; flame++) {
    const half = Math.round(1.5 + Math.sin(flame * 0.9 + seconds * 40));
    dots.box(x - flame, CENTRE.y - half, 1, 2 * half + 1, 0.8 - flame / 45);
  }
};

const fireworks: Animation = (dots, seconds) => {
  for (let shell = 0; shell < 7; shell++) {
    const age = fraction(seconds * 1.1 + shell * GOLDEN);
    const x = 8 + ((shell * 3) % 7) * 18.7;
    const y = 5 + ((shell * 5) % 14);
    for (let spark = 0; spark < 24; spark++) {
      const radius = Math.sqrt(age) * (spark % 2 ? 15 : 9);
      const angle = (spark * TAU) / 24;
      dots.dot(
        x + radius * Math.cos(angle),
        y + radius * Math.sin(angle) + 4 * age * age,
        1.1 - age,
      );
    }
  }
};

const shockwave: Animation = (dots, seconds) => {
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const radius = length(x - CENTRE.x, 1.8 * (y - CENTRE.y));
      dots.dot(x, y, 0.62 * fraction(radius / 22 - seconds * 2) ** 2);
    }
  }
};

/** A flying saucer at each side draws a ball up its beam. */
const abduction: Animation = (dots, seconds) => {
  for (const x of [11, COLUMNS - 12]) {
    for (let y = 7; y < HEIGHT; y++) {
      const half = Math.round(3 + (y - 7) * 0.35);
      if ((y + Math.floor(seconds * 14)) % 3 === 0) dots.box(x - half, y, 2 * half + 1, 1, 0.45);
    }
    dots.sprite(BALL, x - 4, Math.max(0, 16 - 13 * seconds), 1 - Math.max(0, seconds - 0.8) * 2);
    dots.sprite(SAUCER, x - 10, 0, 0.9);
  }
};

const bouncingBalls: Animation = (dots, seconds) => {
  for (let ball = 0; ball < 6; ball++) {
    const x = (COLUMNS + 9) * fraction(ball / 6 + seconds * 0.45) - 9;
    dots.sprite(BALL, x, 15 - 15 * Math.abs(Math.sin(seconds * 5 + ball * 2)), 0.55);
  }
};

export const DISPLAY_THEME: DisplayTheme = {
  animations: {
    title: warp,
    mission: rocket,
    lock: abduction,
    multiball: bouncingBalls,
    cheer: fireworks,
    climax: shockwave,
    rush: warp,
    launch: rocket,
    danger: hazard,
  },
};
