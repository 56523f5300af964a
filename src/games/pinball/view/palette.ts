import type { Finish } from '../../../render/modelling/mesh-batch';

export const CYAN = '#22d3ff';
export const PINK = '#ff2d95';
export const ORANGE = '#ff8a1e';
export const YELLOW = '#ffd23e';
export const GREEN = '#4dff9a';
export const VIOLET = '#7a5cff';
export const WARM_WHITE = '#ffd9a8';
export const PALE = '#dcecff';
export const INK = '#070820';

export function sideColour(side: number): string {
  return side < 0 ? CYAN : PINK;
}

export const BUMPER_COLOURS = [CYAN, PINK, ORANGE] as const;

export const CHROME: Finish = { colour: '#eef0f4', metalness: 1, roughness: 0.12 };
/** Part matt, because a thin mirror breaks up into dashes on screen. */
export const WIRE: Finish = { colour: '#eef0f4', shade: 1.3, metalness: 0.95, roughness: 0.15 };
export const STEEL: Finish = { colour: '#c4c6cc', metalness: 0.92, roughness: 0.22 };
export const GOLD: Finish = { colour: '#ffbe5c', shade: 1.4, metalness: 1, roughness: 0.2 };
export const NAVY: Finish = { colour: '#27317c', metalness: 0.6, roughness: 0.3 };
export const BLACK: Finish = { colour: '#0c0d1a', roughness: 0.35 };
export const WHITE: Finish = { colour: '#f4f2ec', roughness: 0.2 };
export const RUBBER: Finish = { colour: '#ddd8d0', roughness: 0.7 };
export const RED: Finish = { colour: '#f0173c', roughness: 0.4 };

/** For parts that take their colour from a painted texture, lit from behind by `glow`. */
export function printed(glow: number, lamp?: number): Finish {
  return { colour: '#ffffff', roughness: 0.15, glow, lamp };
}
