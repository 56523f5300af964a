// The aliens. The first three are all that Cadet, Pilot and Ace have.
import { ALIEN_RADIUS } from './field';

export const CLASSIC_KINDS = ['moth', 'jelly', 'scarab'] as const;
export const KINDS = [...CLASSIC_KINDS, 'mirror', 'splitter', 'carrier', 'sniper', 'mite'] as const;
export type Kind = (typeof KINDS)[number];

export const COLOURS = ['pink', 'green', 'orange', 'violet'] as const;
export type Colour = (typeof COLOURS)[number];

interface Species {
  colour: Colour;
  radius: number;
  health: number;
  /** In the campaign, before any bonus. */
  points: number;
}

export const SPECIES: Readonly<Record<Kind, Species>> = {
  moth: { colour: 'pink', radius: ALIEN_RADIUS, health: 1, points: 100 },
  jelly: { colour: 'green', radius: ALIEN_RADIUS, health: 1, points: 100 },
  scarab: { colour: 'orange', radius: ALIEN_RADIUS, health: 1, points: 100 },
  mirror: { colour: 'violet', radius: ALIEN_RADIUS, health: 1, points: 200 },
  splitter: { colour: 'green', radius: ALIEN_RADIUS, health: 1, points: 150 },
  carrier: { colour: 'orange', radius: 1.5, health: 6, points: 500 },
  sniper: { colour: 'pink', radius: ALIEN_RADIUS, health: 1, points: 250 },
  mite: { colour: 'green', radius: 0.5, health: 1, points: 50 },
};
