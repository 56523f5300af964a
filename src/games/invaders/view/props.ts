import type { Glows } from './glows';
import type { Recent } from './recent';
import type { Workshop } from './scene-builder';

/** What every part of the battle is drawn with. */
export interface Props {
  shop: Workshop;
  glows: Glows;
  recent: Recent;
}
