// What every table has. It is in millimetres: x runs right from the line between the main flippers,
// and y up from the drain.

export const HALF_WIDTH = 285;
export const LENGTH = 990;
export const BALL_RADIUS = 13.5;
/** Walls are this thick on each side of their outline. */
export const WALL_RADIUS = 3;
/** From a post's centre to the outside of a rubber band. */
export const BAND_RADIUS = 7;
/** A ball below this has drained. */
export const DRAIN_Y = 18;
export const PLUNGER = { x: 266, tipY: 118, travel: 32, laneWallX: 247, laneTopY: 714 } as const;
/** No multiball has more. */
export const MOST_BALLS = 3;

/** -1 is the left, and 1 the right. */
export type Side = -1 | 1;
export const SIDES: readonly Side[] = [-1, 1];

/** It closes the plunger's lane behind the ball. */
export const PLUNGER_GATE = '#plunger-gate';

/** The middle lines of the rubber around a sandbox. */
export const SANDBOX_BOX = { side: 292, top: 992 } as const;

/** In the form of a file's parts. No file can use an id that begins with `#`. */
// prettier-ignore
export const CABINET_PARTS = {
  '#outer-wall': { kind: 'wall', points: [[-285, 184], [-285, 985, 285], [285, 985, 285], [285, 20]] },
  '#lane-wall': { kind: 'wall', closed: true, points: [[243, 20], [243, 714], [247, 720], [247, 20]] },
  '#left-apron': { kind: 'wall', material: 'felt', points: [[-285, 184], [-40, 44], [-40, -40]] },
  '#right-apron': { kind: 'wall', material: 'felt', points: [[243, 160], [40, 44], [40, -40]] },
  [PLUNGER_GATE]: { kind: 'gate', points: [[243, PLUNGER.laneTopY], [276, 772]] },
};

/** The fixed parts of a table. A sandbox has only a rubber box, on whose floor a ball's centre is at `floor`. */
export function cabinetOf({ sandbox }: { sandbox?: { floor: number } }): Record<string, object> {
  if (!sandbox) return CABINET_PARTS;
  const { side, top } = SANDBOX_BOX;
  const bottom = sandbox.floor - BALL_RADIUS - BAND_RADIUS;
  // prettier-ignore
  return { '#box': { kind: 'rubber', points: [[-side, bottom], [side, bottom], [side, top], [-side, top]] } };
}
