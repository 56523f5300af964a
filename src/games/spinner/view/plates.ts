// Enamel plates on the frame: the name, the rack's label, and the volley gauge.
import type { Point } from '../../../sim/math';
import { points } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { around, CanvasPainter } from '../../../render/modelling/canvas-painter';
import { flat, slab } from '../../../render/modelling/solids';
import type { PuzzleFile } from '../rules/puzzle/schema';
import { BRASS, ENAMEL, GOLD } from './palette';
import { FRAME, type SceneBuilder } from './scene-builder';

export const PLATE_FRONT = FRAME.front + 0.32;
const HALF_HEIGHT = 0.56;
const RIM = 0.1;

interface Plate {
  centre: Point;
  halfWidth: number;
  words: string;
  /** The letters' size, and how far right of the plate's centre they stand. */
  size: number;
  shift: number;
}

/** In a puzzle the colours to come take the place of "NEXT", and the gauge counts toward par. */
function platesFor(puzzle: PuzzleFile | null): Plate[] {
  const top = FRAME.middle;
  const name = puzzle?.name.toUpperCase() ?? 'SPINNEY DERVISH';
  return [
    {
      centre: { x: 0, y: -top },
      halfWidth: 4.5,
      words: name,
      size: Math.min(0.66, 10 / name.length),
      shift: 0,
    },
    puzzle
      ? { centre: { x: 3.9, y: top }, halfWidth: 2.7, words: '', size: 0.48, shift: 0 }
      : { centre: { x: 3.3, y: top }, halfWidth: 2.1, words: 'NEXT', size: 0.48, shift: 0.72 },
    {
      centre: { x: -3.95, y: top },
      halfWidth: 2.75,
      words: puzzle ? 'GOLD' : 'VOLLEY',
      size: 0.42,
      shift: -1.25,
    },
  ];
}

/** A lozenge with pointed ends. */
function outline({ centre, halfWidth }: Plate, inset: number): Point[] {
  const tip = halfWidth - inset * 1.3;
  const half = HALF_HEIGHT - inset;
  const shoulder = tip - half * 0.8;
  const right = points(shoulder, -half, tip, 0, shoulder, half);
  return [1, -1].flatMap((side) =>
    right.map(({ x, y }) => ({ x: centre.x + side * x, y: centre.y + side * y })),
  );
}

export function buildPlates({ fixtures, lighting, scene, quality, puzzle }: SceneBuilder): void {
  for (const plate of platesFor(puzzle)) {
    const { centre, halfWidth, words, size, shift } = plate;
    const painter = new CanvasPainter(
      around(centre, 2 * halfWidth, 2 * HALF_HEIGHT),
      96,
      quality.anisotropy,
    );
    painter.box().fill(ENAMEL.colour);
    painter.text(words, { x: centre.x + shift, y: centre.y }, size, {
      colour: ['#fff6d8', GOLD, '#e09a3c'],
      outlines: [['#010a10', 0.16]],
    });
    fixtures.add(slab(outline(plate, 0), FRAME.front, PLATE_FRONT - 0.02, 0.09), BRASS);
    const face = painter.project(flat(outline(plate, RIM), PLATE_FRONT));
    const finish = { colour: '#ffffff', roughness: 0.9, glow: 0.5 };
    scene.add(new MeshBatch().add(face, finish).mesh(lighting.surface(painter.texture)));
  }
}
