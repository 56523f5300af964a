// How near Classic's blob, whose hub is in the middle, has come to the walls.
import { clamp, cos, sin, type Point } from '../../../sim/math';
import type { Blob } from './blob';
import { cellX, cellY } from './grid';
import { clearanceAt, LIMIT } from './tank';

/** Danger begins when there is less room than this. A new blob of 90 has exactly this much. */
export const SAFE_CLEARANCE = 3;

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
