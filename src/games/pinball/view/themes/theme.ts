// All that makes one machine look unlike another. It knows no layout: it is handed places and outlines.
import type { Object3D } from 'three';
import type { Point } from '../../../../sim/math';
import type { CanvasPainter, Lettering } from '../../../../render/modelling/canvas-painter';
import type { PartOf, PlacedPart } from '../../rules/table/build';
import type { PartFields } from '../extra-parts';
import type { SceneBuilder } from '../scene-builder';
import type { Materials } from './materials';

export interface Lane {
  /** Its middle, the way that a ball goes, with half its width there. */
  course: readonly (Point & { radius: number })[];
  use: 'plain' | 'inlane' | 'outlane' | 'orbit' | 'plunger';
}

/** A printed sheet: over a slingshot, over what the ball cannot reach, or the apron. */
export interface Plastic {
  outline: readonly Point[];
  holes?: readonly (readonly Point[])[];
  use: 'slingshot' | 'cover' | 'apron';
  colour?: string;
  /** Places on it that are clear for a picture, with the radius that is. */
  spaces: readonly (Point & { radius: number })[];
}

export interface Theme {
  materials: Materials;
  lettering: Record<PartOf<'text'>['style'], Lettering>;
  /** Lettering and toys for a file that has none. Each is placed before the next is asked for. */
  decorations(builder: SceneBuilder): Iterable<PartFields>;
  /** Parts paint over these. */
  paintPlayfield(builder: SceneBuilder, parts: readonly PlacedPart[]): void;
  paintLane(painter: CanvasPainter, lane: Lane): void;
  paintPlastic(painter: CanvasPainter, plastic: Plastic): void;
  /** The display and the speakers hide what is below `glassBottom`, down to the back panel. */
  paintBackglass(painter: CanvasPainter, name: string, glassBottom: number): void;
  /** The cabinet's sides, whose middle is also its front. */
  paintSide(painter: CanvasPainter, name: string): void;
  buildToy(builder: SceneBuilder, toy: PartOf<'toy'>): void;
  buildRoom(builder: SceneBuilder): Object3D;
}
