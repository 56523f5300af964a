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
const BURST = star(ORIGIN, 0.36, 0.17, 9);
const SPARKLE = star(ORIGIN, 0.34, 0.1, 4);
/** A small octopus: half of its outline, from under the body, round two arms and up over the head. */
const CREATURE = symmetric([
  ...points(0, -0.15, 0.04, -0.3, 0.12, -0.39, 0.21, -0.35, 0.13, -0.31, 0.11, -0.16),
  ...points(
    0.22,
    -0.24,
    0.34,
    -0.21,
    0.39,
    -0.1,
    0.35,
    -0.03,
    0.31,
    -0.13,
    0.23,
    -0.13,
    0.15,
    -0.04,
  ),
  ...arc({ x: 0, y: 0.14 }, 0.235, -0.1, 0.25),
]);
/** The colours' come first, in their order. */
const SYMBOLS = [HEART, STARFISH, DROP, FISH, MOON, CROSS, BURST, SPARKLE, CREATURE];

export const SYMBOL_DEFINES = {
  SYMBOL_COUNT: SYMBOLS.length,
  BOMB_SYMBOL: SYMBOLS.indexOf(BURST).toFixed(1),
  WILD_SYMBOL: SYMBOLS.indexOf(SPARKLE).toFixed(1),
  CREATURE_SYMBOL: SYMBOLS.indexOf(CREATURE).toFixed(1),
};

/** The channels are masks, as bubble-surfaces.glsl describes. */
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
  painter.at({ x: SYMBOLS.indexOf(CREATURE), y: 0 }, 0, () => {
    for (const x of [-0.105, 0.105])
      painter
        .circle({ x, y: 0.11 }, 0.062)
        .fill('#00ff00')
        .circle({ x: x - 0.015, y: 0.13 }, 0.022)
        .fill('#00ffff');
    painter.line(arc({ x: 0, y: 0.05 }, 0.06, 0.58, 0.92)).stroke('#00ff00', 0.025);
  });
  painter.texture.colorSpace = NoColorSpace;
  return painter.texture;
}
