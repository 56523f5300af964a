// What a game's cabinet looks like in the hall. A game's `cabinet-art.ts` exports it as `CABINET_ART`. It
// loads with the hall, so that the cabinet stands there before its game has arrived. Lengths are in metres.
import { points, symmetric } from '../../render/modelling/outlines';
import type { Point } from '../../sim/math';
import type { CanvasPainter, Font } from '../../render/modelling/canvas-painter';

/** x is to the right, y away from the player, and z up. */
export type Triple = readonly [number, number, number];

/** What a topper is modelled with. `glow` is 0 for paint, about 0.5 for lit plastic, and 2 or more for neon. */
export interface ModelKit {
  ball(at: Triple, radii: Triple | number, colour: string, glow?: number): void;
  /** It bends smoothly through the points. */
  tube(path: readonly Triple[], radius: number, colour: string, glow?: number): void;
  /** A thin plate that faces the player, with its outline given as x and z. */
  plate(outline: readonly Point[], y: number, colour: string, glow?: number): void;
}

/** What is printed on a cabinet. A stage may bring its own. */
export interface CabinetPrint {
  colours: { neon: string; letters: readonly string[] };
  /** Of its name, where that is not the arcade's own. */
  font?: Font;
  slogan: string;
  /** Fills the square from -1 to 1, which is cropped to each panel. */
  paintPattern(painter: CanvasPainter): void;
  /** Its mascot, within a radius of 1. */
  paintEmblem(painter: CanvasPainter): void;
}

export interface CabinetArt extends CabinetPrint {
  /** An upright's width and the front edge of its side, as depth and height from the foot up; or a pinball table. */
  body: { width: number; profile: readonly Point[]; hasPorthole?: boolean } | 'table';
  /** The outline of its sign, about the middle of its bottom edge. */
  marquee: readonly Point[];
  colours: CabinetPrint['colours'] & { paint: string };
  /** About the middle of the marquee's top. */
  buildTopper(kit: ModelKit): void;
}

export const PLAIN_CABINET: CabinetArt = {
  body: {
    width: 0.76,
    profile: points(
      0.36,
      0,
      0.36,
      0.72,
      0.62,
      0.88,
      0.58,
      1.06,
      0.22,
      1.16,
      0.18,
      1.56,
      0.42,
      1.72,
    ),
  },
  marquee: symmetric(points(0.42, 0, 0.42, 0.34)),
  colours: { paint: '#3a2f7a', neon: '#18c8ff', letters: ['#ffffff', '#a8e8ff', '#18c8ff'] },
  slogan: 'FREE PLAY',
  paintPattern: (painter) => void painter.box().fill('#1c1450'),
  paintEmblem() {},
  buildTopper() {},
};
