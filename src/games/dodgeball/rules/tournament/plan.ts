// A match's file, once it is checked.
import type { HabitName } from './habits';
import type { BallKind } from './kinds';

/** With the defaults of its knobs. */
export const VENUES = {
  gym: { name: 'The Gym', gravity: 9.8, elasticity: 0.6 },
  rooftop: { name: 'The Rooftop', gravity: 9.8, elasticity: 0.7 },
  station: { name: 'The Station', gravity: 3.2, elasticity: 0.7 },
};
export type Venue = keyof typeof VENUES;

export const HEADGEAR = [
  'cap',
  'headband',
  'beanie',
  'horns',
  'ears',
  'hood',
  'mohawk',
  'top-hat',
  'goggles',
  'antennae',
  'helmet',
  'crown',
] as const;
export type Headgear = (typeof HEADGEAR)[number];

/** One at a time, one hard upon another, or all at once. */
export const TACTICS = ['turns', 'relay', 'volley'] as const;
export type Tactic = (typeof TACTICS)[number];

/** The colours are `#rrggbb`. */
export interface Kit {
  shirt: string;
  trim: string;
  headgear: Headgear;
}

export interface RivalPlan {
  habit: HabitName;
  /** The hits that knock it out. */
  lives: number;
  /** A champion's. */
  name?: string;
}

export interface Match {
  /** The rival team's. */
  name: string;
  summary: string;
  venue: Venue;
  kit: Kit;
  tactic: Tactic;
  /** It quickens their throws, their wind-ups and their dodges, and shortens their pauses. */
  ferocity: number;
  /** None in Versus, where a person has that half. */
  rivals: RivalPlan[];
  balls: BallKind[];
  /** The time to beat for gold. */
  seconds: number;
}

export const VERSUS: Match = {
  name: 'Red',
  summary: 'Two people, one on each half.',
  venue: 'gym',
  kit: { shirt: '#e8384f', trim: '#ffffff', headgear: 'cap' },
  tactic: 'turns',
  ferocity: 1,
  rivals: [],
  balls: ['plain', 'curve', 'heavy', 'bouncy'],
  seconds: 0,
};

export function isVersus({ rivals }: Match): boolean {
  return rivals.length === 0;
}
