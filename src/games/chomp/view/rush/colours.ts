// Each theme's colours, and those of the pieces. The stage picker uses them too.
import { Color } from 'three';
import { itemAt } from '../../../../sim/data';
import { clamp } from '../../../../sim/math';
import type { Theme } from '../../rules/rush/plan';
import { RIM_COLOURS, type RimColours } from '../palette';

export interface ThemeColours extends RimColours {
  /** At the left and at the right. Both are dark, so that the pieces stand out. */
  floor: [string, string];
  /** What is drawn on the floor: slopes, currents and tracks. */
  markings: string;
  bumper: string;
}

// prettier-ignore
export const THEME_COLOURS: Record<Theme, ThemeColours> = {
  neon: {
    ...RIM_COLOURS, floor: ['#141e42', '#201842'], markings: '#5868ff', bumper: '#ff1848',
  },
  sunset: {
    sides: '#ff5c80', ends: '#ff6c28', floor: ['#1e1630', '#28162a'], markings: '#ff8458',
    hull: '#6a3058', trim: '#e8a890', bumper: '#18c8c0',
  },
  void: {
    sides: '#c8b8ff', ends: '#5a3cff', floor: ['#181434', '#1c1230'], markings: '#8a68ff',
    hull: '#242434', trim: '#8888a8', bumper: '#ff2890',
  },
  frost: {
    sides: '#a8e4ff', ends: '#40f0c8', floor: ['#1c2a40', '#1c2438'], markings: '#78c8ff',
    hull: '#86a8cc', trim: '#e0f0ff', bumper: '#ff2850',
  },
  brass: {
    sides: '#ffa838', ends: '#30d8a8', floor: ['#3a2c22', '#302a26'], markings: '#d09848',
    hull: '#6a4020', trim: '#e0aa50', bumper: '#e02818',
  },
  abyss: {
    sides: '#28f0b0', ends: '#1890ff', floor: ['#083440', '#0a2648'], markings: '#28c8d8',
    hull: '#1c5860', trim: '#70b0a8', bumper: '#ff3868',
  },
};

export const PELLET_COLOUR = '#ffcc74';
export const HUNTER_COLOUR = '#ff1c30';
export const EDIBLE_COLOUR = '#2058ff';
export const MEDAL_COLOURS = ['#e08848', '#d0dcf0', '#ffc233'];

const TRAIN_HUES = [
  '#ff2890',
  '#d820ff',
  '#8030ff',
  '#2060ff',
  '#10a8ff',
  '#08c890',
  '#48c810',
].map((hue) => new Color(hue));
/** So many at the tail have the pale hues, from blue on. */
const TAIL = 6;

/** Every hue but the hero's and the hunters', for a `share` from 0 to 1. */
export function hueAt(share: number, result: Color): Color {
  const along = clamp(share, 0, 0.999) * (TRAIN_HUES.length - 1);
  const index = Math.floor(along);
  return result.lerpColors(itemAt(TRAIN_HUES, index), itemAt(TRAIN_HUES, index + 1), along - index);
}

export function hexHueAt(share: number): string {
  return `#${hueAt(share, new Color()).getHexString()}`;
}

/** A long train's middle, which is where it coils, has the deep hues that stay vivid when subdued. */
export function trainColour(place: number, length: number, result: Color): Color {
  const blue = Math.max(length - 1 - TAIL, 4);
  return hueAt((place < blue ? place / blue : 1 + (place - blue) / TAIL) / 2, result);
}
