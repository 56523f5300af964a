import type { Glows } from './glows';
import type { RecentEvents } from './recent-events';
import type { SceneBuilder } from './scene-builder';

/** What every part of the battle is drawn with. */
export interface DrawContext {
  builder: SceneBuilder;
  glows: Glows;
  recent: RecentEvents;
}
