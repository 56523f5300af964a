// The table's standing light, worked out from its parts' own geometry: the shade of corners, soft
// shadows from a lamp overhead, and the bulbs under the plastics.
import type { Work } from '../../../../platform/pacing';
import { TAU, type Point } from '../../../../sim/math';
import { polar, ORIGIN } from '../../../../render/modelling/outlines';
import { DECK_HEIGHT, TABLE_AREA } from '../dimensions';
import { CELL, COLUMNS, isSet, LAYER, ROWS, Voxels, type Caster } from './voxels';

/** The way to the lamp, for each unit of height. It is beyond the table and to the left, so shadows fall into view. */
export const KEY_LEAN: Point = { x: -0.45, y: 0.55 };
const KEY = { spread: 0.11, reach: 128 };
const SKY_REACH = 56;
const GOLDEN_ANGLE = 2.39996;
/** In millimetres. Nothing within its `housing` shades a bulb, and its light has halved at `half`. */
const BULB = { reach: 120, housing: 19, half: 30, height: 5, directions: 256 };
/** The share of a bulb's light that passes one cell of a wall, and the least that reaches anywhere. */
const LEAK = { wall: 0.6, least: 0.06 };
/** Where each quantity is in a texel. */
export const CHANNELS = { sky: 0, key: 1, bulbs: 2, hotSpots: 3 };
const CELLS = COLUMNS * ROWS;

export interface Bulb extends Point {
  strength: number;
}

export interface Rays {
  key: number;
  sky: number;
}

/** Four bytes for each cell of the playfield, and of the deck above it. */
export interface BakedLight {
  floor: Uint8Array;
  deck: Uint8Array;
}

export function* bakeLight(
  casters: readonly Caster[],
  bulbs: readonly Bulb[],
  rays: Rays,
): Work<BakedLight> {
  const voxels = new Voxels();
  yield* voxels.add(casters);
  const walls = voxels.slice(BULB.height);
  const deckLevel = DECK_HEIGHT + LAYER;
  voxels.fillBelow(deckLevel);
  const baked = { floor: new Uint8Array(4 * CELLS), deck: new Uint8Array(4 * CELLS) };
  const store = function* (values: Float32Array, into: Uint8Array, channel: number): Work<void> {
    yield* soften(values);
    for (let cell = 0; cell < CELLS; cell++)
      into[4 * cell + channel] = Math.round(255 * Math.min(1, values[cell] as number));
  };
  for (const [height, into] of [
    [0, baked.floor],
    [deckLevel, baked.deck],
  ] as const) {
    const sky = yield* openness(voxels, height, skyLeans(rays.sky), SKY_REACH);
    yield* soften(sky);
    yield* store(sky, into, CHANNELS.sky);
    yield* store(
      yield* openness(voxels, height, keyLeans(rays.key), KEY.reach),
      into,
      CHANNELS.key,
    );
  }
  const [light, hotSpots] = [new Float32Array(CELLS), new Float32Array(CELLS)];
  for (const bulb of bulbs) yield addBulb(bulb, walls, light, hotSpots);
  // Roots keep dim light from banding in a byte.
  yield* store(
    light.map((value) => Math.sqrt(value / 2)),
    baked.floor,
    CHANNELS.bulbs,
  );
  yield* store(
    hotSpots.map((value) => Math.sqrt(value / 2)),
    baked.deck,
    CHANNELS.hotSpots,
  );
  return baked;
}

function keyLeans(count: number): Point[] {
  return Array.from({ length: count }, (_, ray) =>
    polar(KEY_LEAN, KEY.spread * Math.sqrt((ray + 0.5) / count), ray * GOLDEN_ANGLE),
  );
}

/** Spread as a matt floor sees the sky, short of the horizon. */
function skyLeans(count: number): Point[] {
  return Array.from({ length: count }, (_, ray) => {
    const share = (0.92 * (ray + 0.5)) / count;
    return polar(ORIGIN, Math.sqrt(share / (1 - share)), ray * GOLDEN_ANGLE);
  });
}

/** The share of the rays that reach each cell. */
function* openness(
  voxels: Voxels,
  height: number,
  leans: Point[],
  reach: number,
): Work<Float32Array> {
  const open = new Float32Array(CELLS).fill(1);
  for (const lean of leans)
    yield subtract(open, voxels.shadow(height, lean, reach), 1 / leans.length);
  return open;
}

function subtract(open: Float32Array, hidden: Int32Array, share: number): void {
  for (let cell = 0; cell < CELLS; cell++) (open[cell] as number) -= share * isSet(hidden, cell);
}

/** Blends the steps between one ray's shadow and the next. */
function* soften(values: Float32Array): Work<void> {
  yield blur(values, 1);
  yield blur(values, COLUMNS);
}

function blur(values: Float32Array, step: number): void {
  const sharp = values.slice();
  for (let cell = step; cell < CELLS - step; cell++) {
    const sum =
      (sharp[cell - step] as number) + (sharp[cell] as number) + (sharp[cell + step] as number);
    values[cell] = Math.max(0, sum / 3);
  }
}

/** Its light rakes the playfield, so posts and guides throw long shadows. It also makes a hot spot in the plastic above. */
function addBulb(bulb: Bulb, walls: Int32Array, light: Float32Array, hotSpots: Float32Array): void {
  const { directions } = BULB;
  const [x, y] = [(bulb.x - TABLE_AREA.left) / CELL, bulb.y / CELL];
  const reach = Math.floor(BULB.reach / CELL);
  const passed = new Float32Array(directions * reach);
  for (let direction = 0; direction < directions; direction++) {
    const way = polar(ORIGIN, 1, (TAU * (direction + 0.5)) / directions - Math.PI);
    for (let step = 0, share = 1; step < reach; step++) {
      passed[direction * reach + step] = Math.max(LEAK.least, share);
      const cell = Math.floor(y + way.y * step) * COLUMNS + Math.floor(x + way.x * step);
      if (step * CELL > BULB.housing && isSet(walls, cell)) share *= LEAK.wall;
    }
  }
  for (let row = Math.max(0, Math.ceil(y - reach)); row < Math.min(ROWS, y + reach); row++) {
    for (
      let column = Math.max(0, Math.ceil(x - reach));
      column < Math.min(COLUMNS, x + reach);
      column++
    ) {
      const steps = Math.sqrt((column - x) ** 2 + (row - y) ** 2);
      if (steps >= reach) continue;
      const direction =
        Math.floor((Math.atan2(row - y, column - x) / TAU + 0.5) * directions) % directions;
      const strength = bulb.strength * (1 - (steps / reach) ** 2) ** 2;
      const square = ((steps * CELL) / BULB.half) ** 2;
      const cell = row * COLUMNS + column;
      (light[cell] as number) +=
        (strength * (passed[direction * reach + (steps | 0)] as number)) / (1 + square);
      (hotSpots[cell] as number) += (1.4 * strength) / (1 + 4 * square) ** 1.5;
    }
  }
}
