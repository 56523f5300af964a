// What a game's machine looks like in the hall. It needs no Three.js, and loads with the catalogue, so
// that the machine stands there before its game has arrived. Lengths are in metres.
import type { Point } from '../../sim/math';
import type { CanvasPainter } from '../../render/modelling/canvas-painter';

/** x is to the right, y away from the player, and z up. */
export type Triple = readonly [number, number, number];

/** What a cabinet art models with. `glow` is 0 for paint, about 0.5 for lit plastic, and 2 or more for neon. */
export interface ModelKit {
  ball(at: Triple, radii: Triple | number, colour: string, glow?: number): void;
  /** It bends smoothly through the points. */
  tube(path: readonly Triple[], radius: number, colour: string, glow?: number): void;
  /** A thin plate that faces the player, with its outline given as x and z. */
  plate(outline: readonly Point[], y: number, colour: string, glow?: number): void;
}

export interface CabinetArt {
  /** An upright's width and the front edge of its side, as depth and height from the foot up; or a pinball table. */
  body: { width: number; profile: readonly Point[]; hasPorthole?: boolean } | 'table';
  /** The outline of its sign, about the middle of its bottom edge. */
  marquee: readonly Point[];
  colours: { paint: string; neon: string; letters: readonly string[] };
  slogan: string;
  /** Fills the square from -1 to 1, which is cropped to each panel. */
  paintPattern(painter: CanvasPainter): void;
  /** Its mascot, within a radius of 1. */
  paintEmblem(painter: CanvasPainter): void;
  /** About the middle of the marquee's top. */
  buildTopper(kit: ModelKit): void;
}
