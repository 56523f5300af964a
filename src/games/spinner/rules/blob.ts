// The blob as a rigid body on its hub. A bubble has a mass of 1.
import { itemAt } from '../../../sim/data';
import { clamp, cos, rotated, sin, type Point } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { cellsAroundHub, cellX, cellY, squaredDistance, type Cell } from './grid';
import { clearanceAt, LIMIT, RADIUS } from './tank';

export interface Bubble extends Cell {
  readonly id: number;
  readonly colour: number;
}

export interface Blob {
  /** Replaced through `setBubbles` and never edited, so that a forecast can share it. */
  bubbles: readonly Bubble[];
  /** From the hub to the centre of the furthest bubble. */
  reach: number;
  /** Anticlockwise, in radians and radians a second. */
  angle: number;
  spin: number;
}

/** A bubble in the tank's frame. */
export interface Moving extends Point {
  id: number;
  colour: number;
  vx: number;
  vy: number;
}

/** A ball's inertia about its own centre. */
const OWN_INERTIA = (2 / 5) * RADIUS * RADIUS;
/** The hub's flywheel has the inertia of this many bubbles packed around it. */
const HUB_WEIGHT = 18;
const HUB_INERTIA = inertiaOf(cellsAroundHub(HUB_WEIGHT));
/** Slower than this, in radians a second, the bearing holds it still. */
const SLOWEST_SPIN = 0.002;
/** Danger begins when there is less room than this. A new blob of 90 has exactly this much. */
export const SAFE_CLEARANCE = 3;

function inertiaOf(cells: readonly Cell[]): number {
  let sum = 0;
  for (let index = 0; index < cells.length; index++)
    sum = sum + squaredDistance(itemAt(cells, index)) + OWN_INERTIA;
  return sum;
}

export function inertia(blob: Blob): number {
  return HUB_INERTIA + inertiaOf(blob.bubbles);
}

export function setBubbles(blob: Blob, bubbles: readonly Bubble[]): void {
  blob.bubbles = bubbles;
  blob.reach = Math.sqrt(bubbles.reduce((most, each) => Math.max(most, squaredDistance(each)), 0));
}

export function turnBlob(blob: Blob, damping: number): void {
  blob.angle += blob.spin * TICK_SECONDS;
  blob.spin *= 1 - damping * TICK_SECONDS;
  if (damping > 0 && Math.abs(blob.spin) < SLOWEST_SPIN) blob.spin = 0;
}

/** Where a bubble of the blob is in the tank, and how the spin moves it. */
export function inTank({ angle, spin }: Blob, bubble: Bubble): Moving {
  const { x, y } = rotated(cellX(bubble), cellY(bubble), angle);
  return { id: bubble.id, colour: bubble.colour, x, y, vx: -spin * y, vy: spin * x };
}

/** The bubble with the least room before a wall. An empty blob gives the hub. */
export function nearestToWall({ bubbles, angle }: Blob): Point & { clearance: number } {
  const cosine = cos(angle);
  const sine = sin(angle);
  const nearest = { x: 0, y: 0, clearance: LIMIT };
  for (const bubble of bubbles) {
    const x = cellX(bubble) * cosine - cellY(bubble) * sine;
    const y = cellX(bubble) * sine + cellY(bubble) * cosine;
    if (clearanceAt(x, y) >= nearest.clearance) continue;
    nearest.x = x;
    nearest.y = y;
    nearest.clearance = clearanceAt(x, y);
  }
  return nearest;
}

/** The room that the blob would have with its longest arm turned toward a wall. */
function roomIfTurned(blob: Blob): number {
  return Math.max(0, LIMIT - blob.reach);
}

export function isSafe(blob: Blob): boolean {
  return roomIfTurned(blob) >= SAFE_CLEARANCE;
}

/**
 * From 0 when safe to 1 at a wall. Half is the room that the blob has now, and half the room that
 * it would have if it turned: an arm that points into a corner is still a threat.
 */
export function danger(blob: Blob, clearance = nearestToWall(blob).clearance): number {
  return clamp(1 - (roomIfTurned(blob) + clearance) / (2 * SAFE_CLEARANCE), 0, 1);
}
