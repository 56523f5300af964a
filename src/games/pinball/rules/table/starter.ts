// The table that a new one starts from: a sound lower third, two bumpers, and room in the middle.
import { SIDES } from './cabinet';

/** Each of these is on the right, and has its mirror image on the left. */
// prettier-ignore
const PAIRED = [
  { kind: 'flipper', x: 88, y: 130 },
  { kind: 'wall', points: [[202, 334], [202, 218.6, 55], [82.8, 137.6]] },
  { kind: 'post', x: 203, y: 336 },
  { kind: 'slingshot', points: [[151, 304], [96, 200], [157, 244]] },
  { kind: 'rollover', lane: 'inlane', points: [[162, 240], [202, 240]] },
  { kind: 'rollover', lane: 'outlane', points: [[203, 230], [243, 230]] },
];

/** The walls turn a ball that comes down either side toward the flippers. */
// prettier-ignore
const SINGLE = [
  { kind: 'wall', points: [[-243, 150], [-243, 370, 24], [-206, 378, 5], [-285, 600, 500], [-287, 710]] },
  { kind: 'wall', points: [[245, 320], [243, 370, 24], [206, 378, 5], [243, 530, 400], [245, 610]] },
  { kind: 'bumper', x: -85, y: 860 },
  { kind: 'bumper', x: 85, y: 860 },
];

export function starterTable(): { version: 1; name: string; theme: string; parts: object[] } {
  const pairs = PAIRED.flatMap((part) =>
    SIDES.map((side) =>
      part.points
        ? { ...part, points: part.points.map(([x = 0, ...rest]) => [side * x, ...rest]) }
        : { ...part, x: side * part.x },
    ),
  );
  return { version: 1, name: 'My table', theme: 'astro', parts: [...pairs, ...SINGLE] };
}
