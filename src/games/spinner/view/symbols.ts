// One symbol for each colour, so that no bubble is told by its colour alone.
import { NoColorSpace, type Texture } from 'three';
import { TAU, type Point } from '../../../sim/math';
import { ORIGIN, points, polar, star, symmetric } from '../../../render/modelling/outlines';
import { CanvasPainter } from '../../../render/modelling/canvas-painter';

const STEPS = 40;

/** `at` gets a share from 0 to 1. */
function curve(at: (share: number) => Point): Point[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => at(step / STEPS));
}

function arc(centre: Point, radius: number, from: number, to: number): Point[] {
  return curve((share) => polar(centre, radius, TAU * (from + (to - from) * share)));
}

const HEART = symmetric([...points(0, -0.33), ...arc({ x: 0.155, y: 0.1 }, 0.18, -0.12, 0.41)]);
const STARFISH = star({ x: 0, y: -0.02 }, 0.38, 0.15, 5);
const DROP = symmetric([...arc({ x: 0, y: -0.11 }, 0.225, -0.25, 0.08), ...points(0, 0.38)]);
const FISH_BACK = [
  ...curve((share) => ({ x: 0.37 - share * 0.56, y: 0.2 * Math.sin(share * 2.9) ** 0.8 })),
  ...points(-0.35, 0.19, -0.3, 0),
];
const FISH = [...FISH_BACK, ...FISH_BACK.map(({ x, y }) => ({ x, y: -y })).reverse()];
const MOON = [...arc(ORIGIN, 0.33, 0.2, 0.95), ...arc({ x: 0.13, y: 0.07 }, 0.245, 0.88, 0.27)];
const CROSS = [0, 1, 2, 3].flatMap((arm) => [
  polar(ORIGIN, 0.12, (TAU * arm) / 4),
  polar(ORIGIN, 0.35, (TAU * (arm + 0.35)) / 4),
  polar(ORIGIN, 0.35, (TAU * (arm + 0.65)) / 4),
]);
const SYMBOLS = [HEART, STARFISH, DROP, FISH, MOON, CROSS];

/** The channels are masks, as bubble.frag describes. */
export function paintSymbols(): Texture {
  const painter = new CanvasPainter(
    { left: -0.5, bottom: -0.5, width: SYMBOLS.length, height: 1 },
    128,
  );
  painter.box().fill('#000000');
  for (const [index, outline] of SYMBOLS.entries()) {
    painter.at({ x: index, y: 0 }, 0, () => {
      painter.polygon(outline).stroke('#00ff00', 0.15).fill('#ffff00').stroke('#ffff00', 0.03);
    });
  }
  painter.texture.colorSpace = NoColorSpace;
  return painter.texture;
}
