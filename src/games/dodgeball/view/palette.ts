// Red is kept for the balls. Warnings are yellow, the way through is green, and the player is blue.
import type { Finish } from '../../../render/modelling/mesh-batch';
import type { PowerKind } from '../rules/state';

export const NAVY = '#10245a';
export const BLUE = '#1f56c8';
export const TEAL = '#0f7f9c';
export const GOLD = '#ffbd2e';
export const CREAM = '#fff2d8';
export const CYAN = '#35dcff';
export const WARNING = '#ffe23a';
export const SAFE = '#35ff86';
export const RUBBER = '#ff2030';
/** In a match: a person's ring, and the glow of what each side has thrown. */
export const SIDE_COLOURS = [CYAN, '#ff4a2c'] as const;

export const POWER_COLOURS: Record<PowerKind, string> = {
  shoes: '#7dff3a',
  slow: '#8fdcff',
  shield: '#bb55ff',
};

export const STEEL: Finish = { colour: '#c4d0e2', metalness: 0.6, roughness: 0.3 };
export const DARK_STEEL: Finish = { colour: '#1d2338', roughness: 0.45 };

export function matt(colour: string): Finish {
  return { colour, roughness: 0.95 };
}
