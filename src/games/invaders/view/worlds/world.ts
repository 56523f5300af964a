import type { BuildPart } from '../draw-context';
import type { Setting } from '../setting';

/**
 * Everything behind and below the play. Bombs and wrecks strike the city along the x axis, from -15
 * to 15, so its roofs are at about y = 0. Nothing may stand in front of the field above that.
 */
export interface World extends Setting {
  /** Its sky, scenery and city, with the damage to each district. The blast of a hit is not its own. */
  build: BuildPart;
}
