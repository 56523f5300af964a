// The table, as data. Colliders, switches, meshes and paint are all built from it. It is in
// millimetres: x runs right from the line between the flippers, y up from the drain.
import { along, cos, DEGREE, sin, type Point } from '../../../../sim/math';
import { corner, type Corner, type Outline } from './outline';

export const HALF_WIDTH = 285;
export const LENGTH = 990;
export const BALL_RADIUS = 13.5;
/** Walls are this thick on each side of their outline. */
export const WALL_RADIUS = 3;

/** -1 is the left half of the table, 1 the right. Parts in pairs are listed in this order. */
export type Side = -1 | 1;
export const SIDES: readonly Side[] = [-1, 1];

/** A line across the ball's way. Crossing it from its right to its left counts as forward. */
export interface Line {
  from: Point;
  to: Point;
}

export interface Circle extends Point {
  radius: number;
}

export interface PathPoint extends Point {
  height: number;
}

function line(fromX: number, fromY: number, toX: number, toY: number): Line {
  return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY } };
}

function open(...corners: Corner[]): Outline {
  return { corners, closed: false };
}

function closed(...corners: Corner[]): Outline {
  return { corners, closed: true };
}

export const FLIPPER = {
  pivotX: 84.5,
  pivotY: 130,
  /** From the pivot to the centre of the tip. */
  length: 68,
  baseRadius: 12,
  tipRadius: 7,
  restLift: -30 * DEGREE,
  raisedLift: 22 * DEGREE,
} as const;

export const PLUNGER = { x: 266, tipY: 118, travel: 32, laneWallX: 247, laneTopY: 714 } as const;
/** A ball below this has drained. */
export const DRAIN_Y = 18;
export const INLANE_X = 182;
export const OUTLANE_X = 223;

/** The apron's edge, which leads from an outlane to the drain. */
export const APRON_EDGES = SIDES.map((side) =>
  open(corner(side * 243, 160), corner(side * 40, 44), corner(side * 40, -40)),
);

/** Up the left side, round the arch and down outside the plunger. Its first bend turns a kickback. */
export const OUTER_WALL = open(
  corner(-243, 150),
  corner(-243, 370, 24),
  corner(-206, 378, 5),
  corner(-HALF_WIDTH, 600, 500),
  corner(-HALF_WIDTH, 985, HALF_WIDTH),
  corner(HALF_WIDTH, 985, HALF_WIDTH),
  corner(HALF_WIDTH, 20),
);

/** Parts the plunger lane from the playfield. Its bulge steers the orbit into the inlane. */
export const LANE_WALL = closed(
  corner(243, 20),
  corner(243, 370, 24),
  corner(206, 378, 5),
  corner(243, 530, 400),
  corner(243, 714),
  corner(PLUNGER.laneWallX, 720),
  corner(PLUNGER.laneWallX, 20),
);

/** One-way gates: a ball passes forward only. */
export const GATES = [
  // Closes the plunger lane behind the ball.
  line(243, 714, 276, 772),
  // Stops a plunge above the rollover lanes, and lets the orbit through from the left.
  line(-112, 962, -94, 914),
];

/** The guide ends a hair above the flipper's face and parallel to it, so a ball rolls on level. */
function inlaneGuide(side: Side): Outline {
  const taper = (FLIPPER.baseRadius - FLIPPER.tipRadius) / FLIPPER.length;
  const slope = taper - FLIPPER.restLift;
  const end = along(
    { x: FLIPPER.pivotX, y: FLIPPER.pivotY },
    { x: -sin(slope), y: cos(slope) },
    FLIPPER.baseRadius - WALL_RADIUS + 0.2,
  );
  const bendY = end.y + ((202 - end.x) * sin(slope)) / cos(slope);
  return open(corner(side * 202, 334), corner(side * 202, bendY, 55), corner(side * end.x, end.y));
}
export const INLANE_GUIDES = SIDES.map(inlaneGuide);

export const SLINGSHOT_RADIUS = 7;
/** Three posts with rubber around them. The face from `top` to `toe` kicks, and the toe takes a post pass. */
export const SLINGSHOTS = SIDES.map((side) => ({
  top: { x: side * 151, y: 304 },
  heel: { x: side * 157, y: 244 },
  toe: { x: side * 95, y: 202 },
}));

/** Holds the left ramp, the drop targets and the saucer. The orbit runs around its back. */
export const LEFT_ISLAND = closed(
  corner(-194, 530),
  corner(-168, 537),
  corner(-186, 586),
  corner(-126, 609),
  corner(-107, 560),
  corner(-101, 567),
  corner(-34, 592),
  corner(-30, 576),
  corner(-20, 600),
  corner(-20, 628, 19.9),
  corner(20, 628, 19.9),
  corner(20, 600),
  corner(30, 574),
  corner(52, 578),
  corner(48, 628, 12),
  corner(-124, 700, 30),
  corner(-124, 822, 30),
  corner(-66, 858),
  corner(-66, 895),
  corner(-94, 914),
  corner(-236, 850, 205),
  corner(-236, 640, 300),
);

/** Holds the right ramp. The gap between the islands is the way into and out of the bumpers. */
export const RIGHT_ISLAND = closed(
  corner(197, 528),
  corner(197, 862, 130),
  corner(94, 914),
  corner(66, 895),
  corner(66, 858),
  corner(124, 822, 30),
  corner(124, 690, 60),
  corner(104, 625, 60),
  corner(107, 560),
  corner(126, 609),
  corner(186, 586),
  corner(168, 537),
);

/** Deadens a ball that leaves the bumpers, so that it drops to a flipper and not between them. */
export const EXIT_PAD = open(corner(112, 664), corner(104, 628), corner(104.5, 590));

export const LANE_GUIDES = SIDES.map((side) =>
  open(corner(side * 22, 858), corner(side * 22, 895)),
);
export const ROLLOVERS = [-44, 0, 44].map((x) => line(x - 22, 872, x + 22, 872));
export const INLANES = SIDES.map((side) =>
  line(side * INLANE_X - 20, 270, side * INLANE_X + 20, 270),
);
export const OUTLANES = SIDES.map((side) =>
  line(side * OUTLANE_X - 20, 230, side * OUTLANE_X + 20, 230),
);

export const KICKBACK_COIL: Circle = { x: -226.4, y: 196, radius: 16 };

export const POSTS: readonly Circle[] = SIDES.map((side) => ({ x: side * 203, y: 336, radius: 5 }));

export const BUMPERS: readonly (Circle & { points: number })[] = [
  { x: -56, y: 792, radius: 26, points: 5 },
  { x: 56, y: 792, radius: 26, points: 5 },
  { x: 0, y: 716, radius: 26, points: 7 },
];

export const TARGET_RADIUS = 2;
export const DROP_TARGETS = [
  line(-97, 560, -80.5, 566.2),
  line(-76, 567.9, -59.5, 574.1),
  line(-55, 575.8, -38.5, 582),
];
export const STANDUP_TARGETS = [
  line(-189, 526, -171, 531),
  line(33, 569.5, 50, 572.5),
  line(171, 531, 190, 525),
];

export const SAUCER: Circle = { x: 0, y: 606, radius: 16 };

export const SPINNER = line(-280, 640, -233, 646);
/** An orbit is the spinner and then this line, on the far side of the arch. */
export const ORBIT_EXIT = line(243, 660, 197, 660);

function ramp(side: Side): { mouth: Line; path: PathPoint[] } {
  const at = (x: number, y: number, height: number): PathPoint => ({ x: side * x, y, height });
  return {
    mouth: side < 0 ? line(-170, 543, -109, 566) : line(109, 566, 170, 543),
    path: [
      at(139.5, 554.5, 0),
      at(157, 604, 17),
      at(166, 680, 39),
      at(162, 770, 57),
      at(170, 845, 66),
      at(212, 880, 70),
      at(254, 846, 68),
      at(263, 770, 63),
      at(263, 630, 56),
      at(256, 510, 50),
      at(228, 420, 44),
      at(192, 362, 38),
      at(INLANE_X, 322, 34),
    ],
  };
}
/** Each climbs over its island, turns, and runs down the side to drop into the inlane. */
export const RAMPS = SIDES.map(ramp);
