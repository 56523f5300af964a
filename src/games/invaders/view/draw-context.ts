import type { Work } from '../../../platform/pacing';
import type { CameraRig } from '../../../render/camera/camera-rig';
import { Debris } from './effects/debris';
import { Explosions } from './effects/explosions';
import { Glows } from './effects/glows';
import { Plumes } from './effects/plumes';
import type { SceneBuilder } from './scene-builder';

/** What every part of the picture is drawn with. All places are in the scene: see plane.ts. */
export interface DrawContext {
  builder: SceneBuilder;
  rig: CameraRig;
  glows: Glows;
  plumes: Plumes;
  debris: Debris;
  explosions: Explosions;
}

/** Builds one part of the picture, which then draws itself from `builder.animate` and `builder.onEvent`. */
export type BuildPart = (context: DrawContext) => Work<void>;

export function createContext(builder: SceneBuilder, rig: CameraRig): DrawContext {
  const glows = new Glows(builder, 900);
  const debris = new Debris(builder, glows);
  const explosions = new Explosions(builder, glows, debris);
  return { builder, rig, glows, plumes: new Plumes(builder), debris, explosions };
}
