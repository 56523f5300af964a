// The colours that the view shares with the HUD and the picker's pictures.
import type { BubbleType } from './rules/bubbles';
import type { Waters } from './rules/puzzle/schema';

export const AMBER = '#ff9420';
export const GOLD = '#ffd77a';

/** In the order of the rules' colour numbers. The first four are the furthest apart. */
export const BUBBLE_COLOURS = ['#ff1f45', '#ffbe00', '#1478ff', '#19e04c', '#c92bff', '#b4d0e0'];

/** Ice has no core of its own: it shows the colour within. */
export const TYPE_COLOURS: Record<Exclude<BubbleType, 'plain'>, { rim: string; core?: string }> = {
  ice: { rim: '#c8f4ff' },
  wild: { rim: '#ff9ae0', core: '#8affe0' },
  bomb: { rim: '#30303c', core: '#ff7a1a' },
  stone: { rim: '#6a645e', core: '#7d766e' },
  creature: { rim: '#7fe6f0', core: '#ff8a3c' },
  pearl: { rim: '#ffc860', core: '#ffffff' },
};

/** At the top and the bottom of a picture. */
export const WATER_COLOURS: Record<Waters, readonly [string, string]> = {
  lagoon: ['#0a5868', '#04283c'],
  kelp: ['#12452a', '#031a14'],
  wreck: ['#43382a', '#10141a'],
  abyss: ['#1c1040', '#04020f'],
};
