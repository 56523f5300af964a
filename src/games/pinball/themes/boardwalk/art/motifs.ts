// Pictures of the seaside. Each is about 40 mm across, and centred unless it stands on the ground.
import { TAU } from '../../../../../sim/math';
import { around } from '../../../../../render/modelling/canvas-painter';
import { ORIGIN, polar, regular, star } from '../../../../../render/modelling/outlines';
import { SIDES } from '../../../rules/table/cabinet';
import { CREAM, DEEP, GOLD, INK, MAROON, MINT, ORANGE, RED, TEAL, WHITE } from '../palette';
import { stripes } from './patterns';
import { oval, rectangle, scalloped, through, type Motif, type Pen } from './pen';

function flag(pen: Pen, y: number, colour: string): void {
  pen.line(`M0 ${y}v11`, 0.9).ink(`M0 ${y + 11}q4 1 10-3q-5 0-10-3Z`, colour, 0.7);
}

/** It stands on the ground. */
export function tent(colour: string): Motif {
  return (pen) => {
    const wall = rectangle(0, 9, 36, 18);
    flag(pen, 36, GOLD);
    pen.inside(wall, () => stripes(pen, colour, 4)).line(wall);
    pen.ink('M-7 0Q-2 6 0 15Q2 6 7 0Z', INK);
    for (let x = -21; x < 21; x += 6)
      pen.ink(
        `M0 37Q${0.35 * x} 25 ${x} 19a3 3.4 0 0 1 6 0Q${0.35 * (x + 6)} 25 0 37Z`,
        (x + 21) % 12 ? WHITE : colour,
        0.8,
      );
  };
}

/** It stands on the ground, and is 105 mm wide. */
export const coaster: Motif = (pen) => {
  const track = 'M-52 0V20C-40 20-38 66-22 66S-8 24 4 24S16 48 28 48S42 14 54 12';
  pen.inside(`${track}V0Z`, () => {
    pen.flood(WHITE);
    for (let step = 0; step < 26; step++)
      pen
        .line(`M${7 * step - 110} 0l54 70`, 0.5, TEAL)
        .line(`M${7 * step - 52} 0v70M-55 ${9 * step}h120`, 0.7);
  });
  pen.band(track, 3, RED);
  const car: Motif = () =>
    pen
      .line('M-2 4l-3 6M2 4l3 6', 0.8)
      .ink(oval(0, 5, 2.4), CREAM, 0.7)
      .ink(rectangle(0, 0, 10, 6, 2), TEAL, 0.8);
  for (const place of [-1, 0, 1])
    pen.stamp(car, { x: 11 * place - 22, y: place ? 64.5 : 71 }, 1, 1, -0.85 * place);
};

/** About its hub, with a radius of 40. */
export const bigWheel: Motif = (pen) => {
  pen.band('M-20-52L0 0L20-52M-13-34H13', 1.6, RED);
  for (const at of regular(ORIGIN, 40, 24))
    pen.line(through([ORIGIN, at]), 1).line(through([ORIGIN, at]), 0.5, WHITE);
  pen
    .line(oval(0, 0, 40), 2.6)
    .line(oval(0, 0, 40), 1.8, WHITE)
    .line(oval(0, 0, 28), 2)
    .line(oval(0, 0, 28), 1.2, GOLD);
  for (const [car, { x, y }] of regular(ORIGIN, 40, 12).entries()) {
    const colour = [RED, GOLD, MINT][car % 3] as string;
    pen
      .ink(`M${x - 5} ${y - 2.5}q5 5 10 0Zm0-3.5q0-5 5-5t5 5Z`, colour, 0.5)
      .line(`M${x - 4} ${y - 2.5}v-3.5m8 0v3.5`, 0.5, WHITE);
  }
  pen.ink(star(ORIGIN, 8, 4, 8), GOLD, 0.5);
};

export const gull: Motif = (pen) =>
  pen
    .ink('M-17 2Q-8 11-1 2Q6 13 18 6Q8 6 3-2L8-5L0-4Q-5-5-6-1Q-9 4-17 2Z', WHITE, 0.9)
    .ink('M-6-1l-4-2l5-1Z', GOLD, 0.5);

export const cloud: Motif = (pen) =>
  pen
    .ink('M-26-9q-3 9 7 9q1 11 12 8q7 9 15-1q10 2 10-7q10 0 8-9Z', WHITE)
    .line('M-19 0q5 0 6-4M8 7q2-5-3-7M18 0q-4 0-5-4', 0.9, TEAL);

export const boat: Motif = (pen) => {
  const sail = 'M1-12V21Q17 5 18-12Z';
  pen.ink(sail, WHITE).inside(sail, () => pen.ink('M0-8h30v5H0ZM0 4h30v5H0Z', RED, 0.7));
  pen.ink('M-2-12V16Q-8-1-17-12Z', GOLD).ink('M-20-15H21Q16-24 10-24H-11Q-17-22-20-15Z', RED);
  flag(pen, 17, RED);
};

export function fish(colour: string): Motif {
  return (pen) =>
    pen
      .ink('M8 0L19 7Q16 0 19-7ZM-4 6L4 11L6 3Z', RED, 0.9)
      .ink('M-15 0Q-3 14 12 0Q-3-13-15 0Z', colour)
      .line('M-5 4q3-4 0-8m4 8q3-4 0-8m4 8q3-4 0-8', 0.6)
      .fill(oval(-9, 1.4, 1.3), INK)
      .line(oval(-19, 7, 1.8), 0.6, MINT)
      .line(oval(-22, 13, 1.2), 0.6, MINT);
}

export const starfish: Motif = (pen) => {
  pen.ink(star(ORIGIN, 17, 7.5, 5), ORANGE);
  for (const { x, y } of star(ORIGIN, 9, 3.5, 5)) pen.fill(oval(x, y, 1), CREAM);
};

export const iceCream: Motif = (pen) => {
  const cone = 'M-9 4L0-26L9 4Z';
  pen.ink(cone, GOLD).inside(cone, () => {
    for (let y = 8; y > -40; y -= 5) pen.line(`M-12 ${y}l24 14M12 ${y}l-24 14`, 0.5);
  });
  pen
    .ink(scalloped({ x: 0, y: 7 }, 9, 9, 1.6), ORANGE)
    .ink(scalloped({ x: 0, y: 18 }, 7.5, 8, 1.4), WHITE)
    .ink(oval(1, 28, 3.2), RED);
};

export const lighthouse: Motif = (pen) => {
  const tower = 'M-9-24H9L5 16H-5Z';
  pen.ink('M0 22L40 34V14ZL-40 34V14Z', GOLD, 0.7);
  pen.inside(tower, () => pen.stamp(() => stripes(pen, RED, 7), ORIGIN, 1, 1, 1.2)).line(tower);
  pen
    .ink(rectangle(0, 21, 8, 9), WHITE)
    .ink(rectangle(0, 16, 15, 2.5), INK)
    .ink('M-7 25H7L0 33Z', RED);
  pen.ink('M-17-28q3 8 10 5q7 4 13 0q8 3 11-5Z', DEEP);
};

export const beachBall: Motif = (pen) =>
  pen.rays(ORIGIN, 16, 6, [RED, WHITE, TEAL, WHITE, GOLD, WHITE], 1).ink(oval(0, 0, 3), WHITE);

export const balloons: Motif = (pen) => {
  for (const [x, y, colour] of [
    [-9, 2, TEAL],
    [9, 4, GOLD],
    [0, 13, RED],
  ] as const)
    pen
      .line(`M0-22Q${x}-12 ${x} ${y}`, 0.6)
      .ink(oval(x, y, 7, 9), colour, 0.9)
      .line(`M${x - 4} ${y + 1}q0 4 3 5`, 1.2, WHITE);
};

export const kite: Motif = (pen) =>
  pen
    .line('M0-8q-8-6-2-12t-6-10', 0.7)
    .ink('M0 18L11 8L0-8L-11 8Z', WHITE, 0.8)
    .ink('M0 18V8H-11Z', RED, 0.8)
    .ink('M0-8V8H11Z', TEAL, 0.8);

export function firework(colour: string): Motif {
  return (pen) => {
    for (let spark = 0; spark < 14; spark++) {
      const [angle, reach] = [(spark * TAU) / 14, spark % 2 ? 13 : 18];
      const { x, y } = polar(ORIGIN, reach + 4, angle);
      pen
        .line(through([polar(ORIGIN, 5, angle), polar(ORIGIN, reach, angle)]), 1.5, colour)
        .fill(oval(x, y, 1.4), CREAM);
    }
  };
}

/** With a moustache. Its rays reach to a radius of 52. */
export const sun: Motif = (pen) => {
  const face = oval(0, 0, 36);
  pen
    .stamp(() => pen.ink(star(ORIGIN, 52, 34, 14), RED), ORIGIN, 1, 1, TAU / 28)
    .ink(star(ORIGIN, 52, 34, 14), GOLD);
  pen
    .fill(face, GOLD)
    .inside(face, () =>
      pen.halftone(around(ORIGIN, 72), 2.6, ORANGE, (x, y) => (Math.hypot(x + 8, y - 8) - 24) / 36),
    );
  pen
    .line(face, 1.5)
    .ink('M-14-13Q0-16 14-13Q10-28 0-28Q-10-28-14-13Z', MAROON)
    .ink('M-12-14H12L10-19H-10Z', WHITE, 0.6);
  const half: Motif = () =>
    pen
      .fill(oval(21, -5, 6.5), ORANGE)
      .ink('M6 7Q13 18 22 7Q14 3 6 7Z', WHITE)
      .ink(oval(13.5, 8.6, 3.6), TEAL, 0.7)
      .fill(oval(13.5, 8.6, 1.7), INK)
      .line('M5 17Q14 26 24 15', 1.8)
      .ink('M0-7Q7-3 14-9Q22-12 24-4Q29-15 16-16Q6-17 0-12Z', INK, 0.5);
  for (const side of SIDES) pen.stamp(half, ORIGIN, side);
  pen.ink(oval(0, -2, 5.4, 4.8), RED);
};
