// Orange is kept for the hero, gold for the orb and its power, and red for a burst's lane.
import type { Finish } from '../../../render/modelling/mesh-batch';

export const HERO_COLOUR = '#ff8a1e';
export const GHOSTS_COLOUR = '#ff2e9a';
export const GOLD = '#ffc233';
export const POWER_GOLD = '#ffb438';
export const SIDE_PORTAL = '#18d4ff';
const END_PORTAL = '#8a4dff';
export const FRIGHT = '#d8d8e8';
export const WARNING = '#ff2040';

/** By look. */
export const GHOST_COLOURS = ['#ff2aa8', '#9a58ff', '#2cc4ff', '#4cf028'];

/** Opposite edges share a colour. */
export interface RimColours {
  sides: string;
  ends: string;
  hull: string;
  trim: string;
}

export const HULL: Finish = { colour: '#3c4478', metalness: 0.35, roughness: 0.4 };
export const TRIM: Finish = { colour: '#9aa2d4', metalness: 0.9, roughness: 0.3 };
export const RIM_COLOURS: RimColours = {
  sides: SIDE_PORTAL,
  ends: END_PORTAL,
  hull: HULL.colour,
  trim: TRIM.colour,
};
export const BLACK_GLASS: Finish = { colour: '#0a0c22', roughness: 0.85 };
