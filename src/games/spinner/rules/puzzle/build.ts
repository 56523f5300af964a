// What a puzzle's file stands for: its blobs at the start, and the tank around them.
import { DEGREE, distance, type Point } from '../../../../sim/math';
import { gapTo } from '../../../../sim/shapes';
import { emptyBlob, setBubbles, type Blob } from '../blob';
import type { Current, Layout, Obstacle } from '../layout';
import { setMotion } from '../pendulum';
import type { SpinnerState } from '../state';
import { clearanceAt, GUN, RADIUS } from '../tank';
import { readDrawing } from './drawing';
import type { PuzzleFile } from './schema';

const SPRING_RADIUS = 0.2;
/** No bubble stays nearer than this to the gun's pivot. */
const GUN_ROOM = 2;

function point([x, y]: readonly [number, number]): Point {
  return { x, y };
}

export function blobsOf(file: PuzzleFile): SpinnerState['blobs'] {
  let nextId = 0;
  const blobs = file.blobs.map(({ at, gearing, rows }) => {
    const blob = emptyBlob(point(at), gearing);
    setBubbles(blob, readDrawing(rows, nextId));
    nextId += blob.bubbles.length;
    return blob;
  }) as SpinnerState['blobs'];
  setMotion(blobs, file.angle * DEGREE, file.motor * DEGREE);
  return blobs;
}

function obstaclesOf({ pegs, springs }: PuzzleFile): Obstacle[] {
  return [
    ...pegs.map(({ at, radius }): Obstacle => {
      return { kind: 'peg', from: point(at), to: point(at), radius };
    }),
    ...springs.map(({ from, to }): Obstacle => {
      return { kind: 'spring', from: point(from), to: point(to), radius: SPRING_RADIUS };
    }),
  ];
}

function currentOf({ from, to, push }: PuzzleFile['currents'][number]): Current {
  return {
    min: { x: Math.min(from[0], to[0]), y: Math.min(from[1], to[1]) },
    max: { x: Math.max(from[0], to[0]), y: Math.max(from[1], to[1]) },
    push: point(push),
  };
}

/** The circle in which a blob can turn without touching anything. Two blobs share the gap between them. */
function roomOf(blob: Blob, blobs: readonly Blob[], obstacles: readonly Obstacle[]): number {
  const others = blobs.filter((other) => other !== blob);
  return Math.min(
    clearanceAt(blob.x, blob.y),
    distance(blob, GUN) - GUN_ROOM,
    ...obstacles.map(
      ({ from, to, radius }) => gapTo({ points: [from, to], radius }, blob) - RADIUS,
    ),
    ...others.map((other) => (distance(blob, other) + blob.reach - other.reach) / 2 - RADIUS),
  );
}

export function layoutOf(file: PuzzleFile): Layout {
  const blobs = blobsOf(file);
  const obstacles = obstaclesOf(file);
  return {
    obstacles,
    currents: file.currents.map(currentOf),
    motor: file.motor * DEGREE,
    // A stiffer bearing than Classic's, so that nobody waits long for the blob to rest.
    slowestSpin: 0.02,
    rooms: blobs.map((blob) => roomOf(blob, blobs, obstacles)),
    mostBounces: 6,
    shownBanks: 2,
  };
}
