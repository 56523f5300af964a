// The one tile that all the water's patterns come from. water.glsl says what each channel holds.
import { CanvasTexture, RepeatWrapping, type Texture } from 'three';
import { itemAt } from '../../../sim/data';
import { TAU, type Point } from '../../../sim/math';
import { between, seeded, type Random } from '../../../sim/random';
import { paintPixels } from '../../../render/modelling/noise';

const SIZE = 256;
const CELLS = 6;

/** From about 0 to 1. Every wave fits the tile a whole number of times, so it has no seam. */
function swells(random: Random, count: number, finest: number): (u: number, v: number) => number {
  const waves = Array.from({ length: count }, () => {
    const angle = between(random, 0, TAU);
    const crests = between(random, finest / 5, finest);
    const across = Math.round(Math.cos(angle) * crests);
    return { across, up: Math.round(Math.sin(angle) * crests), phase: between(random, 0, TAU) };
  });
  return (u, v) => {
    let sum = 0;
    for (const { across, up, phase } of waves) sum += Math.sin(TAU * (across * u + up * v) + phase);
    return 0.5 + (0.3 * sum) / Math.sqrt(count);
  };
}

/** Bright where two scattered seeds are equally near, and brightest where three are. */
function net(seeds: readonly Point[], x: number, y: number): number {
  let [first, second, third] = [CELLS, CELLS, CELLS];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const seed = itemAt(seeds, ((row + CELLS) % CELLS) * CELLS + ((column + CELLS) % CELLS));
      const span = Math.sqrt((column + seed.x - x) ** 2 + (row + seed.y - y) ** 2);
      third = Math.min(third, Math.max(second, span));
      second = Math.min(second, Math.max(first, span));
      first = Math.min(first, span);
    }
  }
  return Math.exp((first - second) * 8) * (0.5 + 0.5 * Math.exp((first - third) * 4));
}

export function paintRipples(anisotropy: number): Texture {
  const random = seeded(5);
  const seeds = Array.from({ length: CELLS * CELLS }, () => ({
    x: between(random, 0.1, 0.9),
    y: between(random, 0.1, 0.9),
  }));
  const [bendAcross, bendUp] = [swells(random, 4, 7), swells(random, 4, 7)];
  const [broad, fine] = [swells(random, 10, 7), swells(random, 48, 26)];
  const texture = new CanvasTexture(
    paintPixels(SIZE, SIZE, (u, v) => [
      255 * net(seeds, u * CELLS + bendAcross(u, v) * 0.4, v * CELLS + bendUp(u, v) * 0.4),
      255 * broad(u, v),
      255 * fine(u, v),
    ]),
  );
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.anisotropy = anisotropy;
  return texture;
}
