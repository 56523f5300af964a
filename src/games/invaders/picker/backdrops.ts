// Each world as flat pixels, on a grid of 144 by 81. `variety`, from 0 to 1, moves things about.
import { itemAt } from '../../../sim/data';
import type { WorldId } from '../rules/campaign/worlds';
import { hash } from '../view/voxels/sculpture';

type Context = CanvasRenderingContext2D;

export const GRID = { width: 144, height: 81 };
const HORIZON = 60;
const STREET = 77;

interface Backdrop {
  /** A stage has one of the skies. Each is its colours from the top to the horizon. */
  skies: readonly string[];
  ground: string;
  walls: readonly string[];
  roof: string;
  /** A roof's width at each row above its walls. */
  roofRows: readonly number[];
  paintDistance(context: Context, variety: number): void;
}

export function block(
  context: Context,
  colour: string,
  ...box: [number, number, number, number]
): void {
  context.fillStyle = colour;
  context.fillRect(...(box.map(Math.round) as typeof box));
}

function disc(
  context: Context,
  x: number,
  y: number,
  radius: number,
  colourAt: (u: number, v: number) => string,
): void {
  for (let u = -radius; u <= radius; u++)
    for (let v = -radius; v <= radius; v++)
      if (Math.hypot(u, v) < radius && y + v < HORIZON - 0.5)
        block(context, colourAt(u, v), x + u, y + v, 1, 1);
}

function ridge(context: Context, colour: string, height: number, seed: number): void {
  for (let x = 0; x < GRID.width; x += 2) {
    const rise = Math.round(
      height * (1 + 0.6 * Math.sin(x * 0.07 + 9 * seed) + 0.3 * Math.sin(x * 0.23)),
    );
    block(context, colour, x, HORIZON - rise, 2, rise);
  }
}

const BACKDROPS: Readonly<Record<WorldId, Backdrop>> = {
  harbour: {
    skies: ['#101848 #58306c #f08868', '#0c2450 #1c5c84 #88c0b8', '#060820 #141c50 #40408c'],
    ground: '#0c2444',
    walls: ['#904840', '#98703c', '#3c6488', '#6c4878'],
    roof: '#38284c',
    roofRows: [6, 4, 2],
    paintDistance(context, variety) {
      const [sun, tower] = [10 + 30 * variety, 130];
      disc(context, sun, HORIZON - 3, 9, () => '#ffe0a0');
      for (let row = 0; row < 4; row++)
        block(context, '#e0a078', sun - 7 + row, HORIZON + 1 + 2 * row, 15 - 2 * row, 1);
      for (const x of [sun + 8, sun + 14]) block(context, '#241840', x, 44, 1, 16);
      block(context, '#241840', sun + 3, 46, 24, 2);
      for (let band = 0; band < 6; band++)
        block(context, band % 2 ? '#c03c38' : '#c8c8dc', tower, 40 + 4 * band, 5, 4);
      block(context, '#ffe8b028', tower - 30, 36, 50, 4);
      block(context, '#fff0c0', tower + 1, 36, 3, 4);
      block(context, '#c03c38', tower, 34, 5, 2);
    },
  },
  moon: {
    skies: ['#02030c #060c24 #18285c', '#06020e #180c30 #382860', '#02060c #041824 #104454'],
    ground: '#3c4058',
    walls: ['#8890a8', '#687898', '#989088'],
    roof: '#58b898',
    roofRows: [6, 6, 4],
    paintDistance(context, variety) {
      disc(context, variety < 0.5 ? 20 : 124, 34 + 20 * ((4 * variety) % 1), 16, (u, v) => {
        if (Math.hypot(u - 6, v + 5) > 18) return '#081838';
        const land = Math.sin(u * 0.4 + Math.sin(v * 0.5)) + Math.sin(v * 0.33 + 1);
        return Math.sin(v * 0.9 + Math.sin(u * 0.3) * 2) > 0.85
          ? '#d0e0f0'
          : land > 0.7
            ? '#409858'
            : '#2060d0';
      });
      ridge(context, '#242840', 5, variety);
      for (let crater = 0; crater < 6; crater++)
        block(context, '#242840', 25 * crater + 9 * variety, 62 + (crater % 3) * 2, 12, 1);
    },
  },
  giant: {
    skies: ['#201038 #743850 #f8b058', '#181040 #503878 #d888a0', '#200818 #681c28 #d85830'],
    ground: '#582c48',
    walls: ['#b09088', '#a07080', '#8878a8'],
    roof: '#e0a040',
    roofRows: [4, 6, 4, 2, 2],
    paintDistance(context, variety) {
      for (let x = 0; x < GRID.width; x++) {
        const y = 0.004 * (x - 150 + 160 * variety) ** 2;
        for (const [drop, thickness] of [
          [0, 5],
          [7, 2],
          [10, 3],
        ] as const)
          block(context, '#ffd8c028', x, y + drop, 1, thickness);
      }
      ridge(context, '#884858', 4, variety);
      for (let band = 0; band < 8; band++)
        block(context, '#a05c58', 150 * hash(band, variety) - 20, HORIZON + 2 * band, 40, 1);
      for (const [x, y] of [
        [14, 42 + 8 * variety],
        [130, 50 - 8 * variety],
      ] as const)
        for (let step = 0; step < 5; step++) {
          block(context, '#301c3c', x - 9 + 2 * step, y + step, 19 - 4 * step, 1);
          block(
            context,
            '#48284c',
            x - 7 + 3 * step,
            y - 12 + 4 * Math.abs(step - 2),
            2,
            12 - 4 * Math.abs(step - 2),
          );
        }
    },
  },
};

function paintCity(context: Context, { walls, roof, roofRows }: Backdrop, variety: number): void {
  for (let x = 0; x < GRID.width; x += 7) {
    const top = STREET - 3 - 2 * Math.floor(3 * hash(x, variety));
    block(context, itemAt(walls, x % walls.length), x, top, 6, STREET - top);
    for (const [row, width] of roofRows.entries())
      block(context, roof, x + 3 - width / 2, top - 1 - row, width, 1);
    for (let y = top + 1; y < STREET; y += 2)
      for (const column of [1, 4])
        if (hash(x + column, y) < 0.7) block(context, '#ffd080', x + column, y, 1, 1);
  }
  block(context, '#101428', 0, STREET, GRID.width, GRID.height);
}

export function paintBackdrop(
  context: Context,
  world: WorldId,
  variety: number,
  sky: number,
): void {
  const backdrop = BACKDROPS[world];
  const gradient = context.createLinearGradient(0, 0, 0, HORIZON);
  for (const [index, colour] of itemAt(backdrop.skies, sky % backdrop.skies.length)
    .split(' ')
    .entries())
    gradient.addColorStop(Math.sqrt(index / 2), colour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, GRID.width, HORIZON);
  for (let star = 0; star < 30; star++)
    block(context, '#ffffff50', GRID.width * hash(star, variety), 40 * hash(variety, star), 1, 1);
  block(context, backdrop.ground, 0, HORIZON, GRID.width, GRID.height);
  backdrop.paintDistance(context, variety);
  paintCity(context, backdrop, variety);
}
