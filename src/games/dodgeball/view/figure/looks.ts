// What each athlete looks like.
import { itemAt } from '../../../../sim/data';
import type { HabitName } from '../../rules/tournament/habits';
import type { Kit, Match } from '../../rules/tournament/plan';
import { GOLD, NAVY, SIDE_COLOURS } from '../palette';

export interface Build {
  /** These multiply the usual size. */
  girth: number;
  hands: number;
  feet: number;
  /** Metres added to the legs, and radians to the lean. */
  legs: number;
  stoop: number;
  /** It multiplies how open the eyes are. */
  eyes: number;
}

export type Hairstyle = 'ponytail' | 'spikes' | 'curls' | 'bob' | 'bunches' | 'plaits';

export interface Look extends Kit {
  shorts: string;
  skin: string;
  hair: string;
  iris: string;
  hairstyle: Hairstyle;
  build: Build;
  habit?: HabitName;
  hasWings?: boolean;
  /** A person has a bright line round them. */
  halo?: string;
}

const USUAL: Build = { girth: 1, hands: 1, feet: 1, legs: 0, stoop: 0, eyes: 1 };
const BUILDS: Record<HabitName, Partial<Build>> = {
  pitcher: { hands: 1.1 },
  lobber: { girth: 0.82, legs: 0.16, stoop: -0.14, eyes: 0.8 },
  bowler: { girth: 1.35, legs: -0.1, stoop: 0.08 },
  skipper: { girth: 0.88, legs: -0.04, feet: 1.3, eyes: 1.1 },
  banker: { girth: 0.92, legs: 0.04 },
  catcher: { girth: 1.15, hands: 1.75, legs: -0.06 },
  rusher: { girth: 1.08, stoop: 0.2 },
  sniper: { girth: 0.85, legs: 0.12, eyes: 0.7 },
  bulldozer: { girth: 1.5, hands: 1.6, feet: 1.2, legs: -0.04, eyes: 0.85 },
  conjurer: { girth: 0.85, legs: 0.08, stoop: -0.12, eyes: 0.85 },
  juggler: { girth: 1.35, feet: 1.2, stoop: -0.16 },
};

const SKINS = ['#ffc9a0', '#a8653a', '#f0b070', '#7d4a2c', '#d98e5a'];
const ALIEN_SKINS = ['#8fe06a', '#5fd0b0', '#c0e85a'];
const HAIRS = ['#d8541c', '#2a1c26', '#e8a828', '#3a2a5a', '#5a3018', '#e8e8f0', '#1c2c3c'];
const IRISES = ['#2a9a50', '#6a3a18', '#2c78e0', '#8a4ad0'];
const HAIRSTYLES: Hairstyle[] = ['spikes', 'curls', 'bunches', 'bob', 'ponytail'];
const CHAMPIONS: Partial<Record<HabitName, Partial<Look>>> = {
  bulldozer: { skin: '#ffbf98', hair: '#f0701c', hairstyle: 'plaits' },
  conjurer: { skin: '#c98558', hair: '#d040e0', hairstyle: 'bob', iris: '#20c890' },
  juggler: { skin: '#a8653a', hair: '#7c7c94', hairstyle: 'curls' },
};

export const FIREFLY: Look = {
  shirt: '#0078ff',
  trim: GOLD,
  shorts: NAVY,
  headgear: 'headband',
  skin: '#ffb47c',
  hair: '#1850e0',
  iris: '#1c8cf0',
  hairstyle: 'ponytail',
  build: USUAL,
  hasWings: true,
  halo: SIDE_COLOURS[0],
};

/** By the athlete's id. */
export function lookOf({ kit, rivals, name }: Match, id: number): Look {
  if (id === 0) return FIREFLY;
  const habit = rivals[id - 1]?.habit;
  // Each team starts at its own place in the lists, and team-mates take the next ones.
  const place = id + name.length + name.charCodeAt(0);
  const pick = <Item>(items: Item[], step = 1): Item =>
    itemAt(items, (place * step) % items.length);
  return {
    ...kit,
    shorts: '#262038',
    skin: pick(kit.headgear === 'antennae' ? ALIEN_SKINS : SKINS),
    hair: pick(HAIRS),
    iris: pick(IRISES),
    hairstyle: pick(HAIRSTYLES, 2 + (name.length % 2)),
    build: { ...USUAL, ...(habit && BUILDS[habit]) },
    habit,
    ...(habit ? CHAMPIONS[habit] : { halo: SIDE_COLOURS[1] }),
  };
}
