import { Color } from 'three';
import { itemAt } from '../../../sim/data';
import type { Finish } from '../../../render/modelling/mesh-batch';
import { BUBBLE_COLOURS } from '../colours';

export const BUBBLE_TINTS = BUBBLE_COLOURS.map((colour) => new Color(colour));

export function bubbleColour(colour: number): string {
  return itemAt(BUBBLE_COLOURS, colour);
}

export const AQUA = '#38f0e4';
export { AMBER, GOLD } from '../colours';
export const PINK = '#ff5ac0';

export const BRASS: Finish = { colour: '#f6b866', metalness: 1, roughness: 0.22 };
export const COPPER: Finish = { colour: '#d08658', metalness: 1, roughness: 0.32 };
export const BRONZE: Finish = { colour: '#5e4630', metalness: 1, roughness: 0.45 };
export const ENAMEL: Finish = { colour: '#06202c', roughness: 0.15 };

/** Coloured glass with a lamp behind it. */
export function lens(colour: string, glow: number, lamp?: number): Finish {
  return { colour, shade: 0.2, roughness: 0.05, glow: glow * 5, lamp };
}
