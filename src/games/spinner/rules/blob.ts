// A blob as a rigid body on its hub. Masses are in plain bubbles.
import { rotated, type Point } from '../../../sim/math';
import { massOf, type Bubble, type Moving } from './bubbles';
import { cellsAroundHub, cellX, cellY, squaredDistance, type Cell } from './grid';
import { RADIUS } from './tank';

/** Its position is that of its hub. */
export interface Blob extends Point {
  /** Its turns for each turn of the first blob. */
  gearing: number;
  /** Replaced through `setBubbles` and never edited, so that a forecast can share it. */
  bubbles: readonly Bubble[];
  /** From the hub to the centre of the furthest bubble. */
  reach: number;
  /** About the hub, with the hub's own. */
  inertia: number;
  /** The bubbles' mass times their centre of mass, in the blob's own frame. */
  moment: Point;
  /** Anticlockwise, in radians and radians a second. */
  angle: number;
  spin: number;
}

/** A ball's inertia about its own centre. */
const OWN_INERTIA = (2 / 5) * RADIUS * RADIUS;
/** The hub's flywheel has the inertia of this many bubbles packed around it. */
const HUB_WEIGHT = 18;
const HUB_INERTIA = cellsAroundHub(HUB_WEIGHT).reduce((sum, cell) => withMass(sum, cell, 1), 0);

function withMass(inertia: number, cell: Cell, mass: number): number {
  return inertia + mass * squaredDistance(cell) + mass * OWN_INERTIA;
}

export function emptyBlob({ x, y }: Point, gearing = 1): Blob {
  const moment = { x: 0, y: 0 };
  return { x, y, gearing, bubbles: [], reach: 0, inertia: HUB_INERTIA, moment, angle: 0, spin: 0 };
}

export function setBubbles(blob: Blob, bubbles: readonly Bubble[]): void {
  const moment = { x: 0, y: 0 };
  let furthest = 0;
  let inertia = 0;
  for (const bubble of bubbles) {
    const mass = massOf(bubble);
    furthest = Math.max(furthest, squaredDistance(bubble));
    inertia = withMass(inertia, bubble, mass);
    moment.x += mass * cellX(bubble);
    moment.y += mass * cellY(bubble);
  }
  blob.bubbles = bubbles;
  blob.reach = Math.sqrt(furthest);
  blob.inertia = HUB_INERTIA + inertia;
  blob.moment = moment;
}

/** Where a bubble of the blob is in the tank, and how the spin moves it. */
export function inTank(blob: Blob, bubble: Bubble): Moving {
  const { id, colour, type } = bubble;
  const { x, y } = rotated(cellX(bubble), cellY(bubble), blob.angle);
  return { id, colour, type, x: blob.x + x, y: blob.y + y, vx: -blob.spin * y, vy: blob.spin * x };
}

export function allBubbles(blobs: readonly Blob[]): Bubble[] {
  return blobs.flatMap(({ bubbles }) => bubbles);
}
