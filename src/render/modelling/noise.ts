// Clouds and colour ramps, for pictures that are worked out pixel by pixel.
import { itemAt } from '../../sim/data';
import { clamp, lerp, smoothstep } from '../../sim/math';
import { seeded, uniform } from '../../sim/random';
import { createCanvas } from './canvas-painter';

/** Red, green and blue from 0 to 255. */
export type Rgb = readonly [number, number, number];

const LATTICE_SIZE = 64;
const LATTICE = ((random) =>
  Float32Array.from({ length: LATTICE_SIZE ** 2 }, () => uniform(random)))(seeded(11));

function latticeAt(column: number, row: number): number {
  return itemAt(LATTICE, (column & (LATTICE_SIZE - 1)) + (row & (LATTICE_SIZE - 1)) * LATTICE_SIZE);
}

function valueNoise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(x - column);
  return lerp(
    lerp(latticeAt(column, row), latticeAt(column + 1, row), across),
    lerp(latticeAt(column, row + 1), latticeAt(column + 1, row + 1), across),
    smoothstep(y - row),
  );
}

/** Between 0 and 1. Each octave is twice as fine, and turned so that the lattice does not show. */
export function clouds(x: number, y: number, octaves: number): number {
  if (octaves === 0) return 0.5;
  return (
    0.48 * valueNoise(x, y) +
    0.52 * clouds(1.6 * x + 1.2 * y + 7, 1.6 * y - 1.2 * x + 3, octaves - 1)
  );
}

export function mixRgb(from: Rgb, to: Rgb, share: number): Rgb {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

export function colourRamp(stops: readonly Rgb[], share: number): Rgb {
  const place = clamp(share, 0, 0.9999) * (stops.length - 1);
  const index = Math.floor(place);
  return mixRgb(itemAt(stops, index), itemAt(stops, index + 1), place - index);
}

/** `colourAt` gets u and v from 0 to 1. */
export function paintPixels(
  width: number,
  height: number,
  colourAt: (u: number, v: number) => Rgb,
): HTMLCanvasElement {
  const context = createCanvas(width, height);
  const image = context.createImageData(width, height);
  image.data.fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    image.data.set(
      colourAt((pixel % width) / width, Math.floor(pixel / width) / height),
      pixel * 4,
    );
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}
