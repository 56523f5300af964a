// A rival's head in its team's headgear, for crests and the picker.
import type { CanvasPainter } from '../../../../render/modelling/canvas-painter';
import type { Point } from '../../../../sim/math';
import type { Headgear } from '../../rules/tournament/plan';
import type { Look } from '../figure/looks';

/** A colour and an SVG path, for a head of radius 10 with y up. A path that ends in `*` is mirrored too. */
export type Layer = readonly [colour: string, path: string];

const INK = '#140c22';
const FELT = '#3c3450';
const DOME = 'M-10.8 4C-11 15 11 15 10.8 4Z';

export function disc(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0Z`;
}

// prettier-ignore
const HEADGEAR: Record<Headgear, (look: Look) => Layer[]> = {
  cap: ({ shirt, trim }) => [[shirt, DOME], [trim, 'M-17 3Q-8 9 10 5L10 3.5Q-4 5-17 3Z']],
  headband: ({ shirt, trim }) => [[shirt, 'M10 6L17 9 15 5 17 1Z'], [trim, 'M-10.6 4H10.6L9.8 8H-9.8Z']],
  beanie: ({ shirt, trim }) => [[trim, disc(0, 14.5, 3)], [shirt, DOME], [trim, 'M-11 4H11V7.5H-11Z']],
  horns: ({ trim }) => [[trim, 'M8 5Q19 6 16 17Q14 11 6 10Z*'], ['#9aa2b8', DOME]],
  ears: ({ shirt, trim }) => [[shirt, 'M2 11L11 17 10.5 5Z*'], [trim, 'M6 11L9.4 14 9.2 8Z*']],
  hood: ({ shirt }) => [[shirt, 'M0 16Q13 11 13-2Q12-9 6-11Q14 4 0 7Q-14 4-6-11Q-12-9-13-2Q-13 11 0 16Z']],
  mohawk: ({ shirt, trim }) => [[shirt, 'M-3 6L-8 15-3 13 0 20 3 13 8 15 3 6Z'], [trim, 'M-1.4 7L0 15 1.4 7Z']],
  'top-hat': ({ trim }) => [[FELT, 'M-7 6L-8.5 19H8.5L7 6Z'], [trim, 'M-7 7L-7.5 11H7.5L7 7Z'], [FELT, 'M-13 5H13V7.5H-13Z']],
  goggles: ({ trim }) => [[trim, `${disc(4.2, 8, 4)}*`], ['#4cc8f0', `${disc(4.2, 8, 2.4)}*`]],
  antennae: ({ shirt, trim }) => [[trim, 'M3 10L7 17 8.4 16 5 9Z*'], [shirt, `${disc(8, 17, 2.4)}*`]],
  helmet: ({ shirt, trim }) => [[shirt, 'M-12-6C-17 20 17 20 12-6L8.5-7V4.5H-8.5V-7Z'], [trim, 'M-2 4.5V13.4H2V4.5Z']],
  crown: ({ shirt, trim }) => [[shirt, 'M-9 5L-12 16-5.5 11 0 19 5.5 11 12 16 9 5Z'], [trim, disc(0, 9, 2)]],
};

/** What shows behind the head. */
const HAIRSTYLES: Record<Look['hairstyle'], string> = {
  spikes: 'M8 8L14 6 11 3 13.5-1 9-2Z*',
  curls: `${disc(9.5, 2, 3.6)}*`,
  bunches: 'M9 5Q17 6 16-4Q11-3 9 1Z*',
  bob: 'M0 11Q15 11 12.5-8H0Z*',
  ponytail: 'M7 9Q19 12 16-3Q13 4 9 3Z',
  plaits: 'M9 4Q15 0 13-5Q16-9 13-15Q8-10 10-5Z*',
};
const FRINGE = 'M-10.4 2C-12 15 12 15 10.4 2L6 6 3 4-1 6.5-5 4.5-7 6Z';

const FACE: Layer[] = [
  ['#ffffff', 'M1.2 0L7.6 2.4Q8.4-3 4.4-3Q1.4-3 1.2 0Z*'],
  [INK, `${disc(3.9, -0.7, 0.9)}*`],
  ['#ffffff', 'M-4-5.4Q0-6 4.6-4.8Q1-10.4-4-5.4Z'],
];

/** `size` is what 10 units of the paths become. */
export function paintLayers(
  painter: CanvasPainter,
  layers: readonly Layer[],
  centre: Point,
  size: number,
): void {
  const { context } = painter;
  painter.at(centre, 0, () => {
    context.scale(size / 10, size / 10);
    context.setLineDash([]);
    for (const [fillStyle, path] of layers) {
      const shape = new Path2D(path.replace('*', ''));
      if (path.endsWith('*')) shape.addPath(new Path2D(shape), { a: -1 });
      Object.assign(context, { fillStyle, strokeStyle: INK, lineWidth: 0.9 });
      context.fill(shape);
      context.stroke(shape);
    }
  });
}

export function paintMascot(
  painter: CanvasPainter,
  look: Look,
  centre: Point,
  radius: number,
): void {
  const { skin, hair, hairstyle, headgear } = look;
  const head: Layer[] = [
    [hair, HAIRSTYLES[hairstyle]],
    [skin, disc(0, 0, 10)],
    [hair, FRINGE],
  ];
  const layers = [...head, ...FACE, ...HEADGEAR[headgear](look)];
  paintLayers(painter, layers, { x: centre.x, y: centre.y - radius * 0.3 }, radius);
}
