import type { Glows } from './glows';
import type { Recent } from './recent';
import type { SceneBuilder } from './scene-builder';

/** What every part of the battle is drawn with. */
export interface Props {
  builder: SceneBuilder;
  glows: Glows;
  recent: Recent;
}
