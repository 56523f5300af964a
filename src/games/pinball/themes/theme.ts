// All that makes one machine look unlike another. It knows no layout: it is handed places and outlines.
import type { Object3D, Vector4 } from 'three';
import type { Point } from '../../../sim/math';
import type { CanvasPainter, Lettering } from '../../../render/modelling/canvas-painter';
import type { CabinetPrint } from '../../contract/cabinet-art';
import type { PartOf, PlacedPart } from '../rules/table/build';
import type { Kind } from '../rules/table/schema';
import type { PartFields } from '../view/extra-parts';
import type { SceneBuilder } from '../view/scene-builder';
import type { AudioTheme } from './audio';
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

export type ToyModel = PartOf<'toy'>['model'];
type Build<Name extends Kind> = (builder: SceneBuilder, part: PartOf<Name>, theme: Theme) => void;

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
  toys: Record<'flasher' | 'medallion', Build<'toy'>> & Partial<Record<ToyModel, Build<'toy'>>>;
  /** Outlines on the faces of targets, within a radius of 8. */
  emblems?: Record<'drop' | 'standup', Point[]>;
  /** In place of the models in `view/parts/`. */
  parts?: { [Name in Kind]?: Build<Name> };
  /** The apron, plunger, body and backbox, in steps. */
  cabinet: readonly ((builder: SceneBuilder, theme: Theme) => void)[];
  /** What shows the score. `inset` places a copy for the cameras that cannot see the backbox. */
  buildDisplay(builder: SceneBuilder, inset: Vector4): void;
  /** How far up the backbox the player's camera must show, where that is not the dot display's top. */
  displayTop?: number;
  buildRoom(builder: SceneBuilder): Object3D;
}

export interface ThemePack {
  /** Once for each view. */
  create(): Theme;
  audio: AudioTheme;
  /** For the machine in the hall, which otherwise wears the game's own. */
  cabinetPrint?: CabinetPrint;
  loadFonts?(): Promise<unknown>;
}
