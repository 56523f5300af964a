import type { Point } from '../../../../sim/math';
import type { Random } from '../../../../sim/random';
import type { TickContext } from '../../../../sim/rules';
import type { InvadersEvent } from '../events';
import type { Colour, Kind } from '../kinds';
import type { Knob } from '../knobs';
import type { Alien, Battle, Gun, Moving } from '../state';
import type { AttackName, BossId } from './bosses';
import type { MoveName } from './moves';
import type { Path } from './paths';
import type { Member } from './shapes';
import type { UpgradeId } from './upgrades';

export interface Squad extends Point {
  id: number;
  path: Path;
  move: MoveName;
  /** -1 if it is mirrored, or else 1. */
  side: number;
  /** How far it may go to either side. */
  room: number;
  /** Those that have yet to fly in, and the ticks until the next does. */
  waiting: Member[];
  wait: number;
  /** Seconds of its move, which runs faster at a higher pace. */
  clock: number;
  /** How many must still be killed for its bonus. */
  toKill: number;
}

export interface Raider extends Alien {
  /** The id of its squad. A mite that was born in the air has none, and drifts. */
  squad: number | null;
  health: number;
  /** How many points of its squad's path it has passed. */
  progress: number;
  /** From 0 to 1, as it warps in at the start of its path or out at the end. It is solid only at 1. */
  presence: number;
  /** Ticks into the cycle of a mirror's shield, a carrier's launches or a sniper's shots. */
  cycle: number;
}

export interface Wreck extends Moving {
  /** What it was. Null is a boss's part or a boulder. */
  kind: Kind | null;
  radius: number;
  /** The shots that it takes. */
  health: number;
  /** How many smashes and bounces led to it. Each raises the worth of its next smash. */
  combo: number;
  age: number;
}

/** A signalled line of fire, from x and y down to `toX` at the ships' height. */
export interface Ray extends Point {
  id: number;
  toX: number;
  halfWidth: number;
  /** It is a warning for `warning` ticks, and then burns for `burn`. */
  age: number;
  warning: number;
  burn: number;
  /** The id of the sniper or the boss's part that it comes from, and ends with. */
  source: number | null;
  style: 'snipe' | 'beam' | 'lightning';
}

export interface Capsule extends Moving {
  colour: Colour;
  /** Ticks that it will still wait at the ships' height. */
  left: number;
}

export interface Part extends Moving {
  /** At 0 it is broken, and gone. */
  health: number;
  fullHealth: number;
}

export interface Boss extends Moving {
  design: BossId;
  /** From 0. */
  phase: number;
  /** It cannot be hurt while it is `arriving`, `reeling` between phases, or `dying`. */
  stance: 'arriving' | 'moving' | 'charging' | 'attacking' | 'reeling' | 'dying';
  /** Ticks in that stance. */
  age: number;
  /** Seconds of its swing and its parts' orbits. */
  clock: number;
  /** The one that is charging, under way or just over, and how many this phase has begun. */
  attack: AttackName;
  attacks: number;
  /** In the order of its design's. */
  parts: Part[];
}

interface Chain {
  /** Kills add links, and misses take them. */
  links: number;
  /** Ticks until it breaks, which pass only while there is something to shoot. */
  left: number;
  /** The highest multiplier so far. */
  best: number;
}

/** Endless's choice after a wave. */
export interface Offer {
  /** From the left. */
  upgrades: UpgradeId[];
  age: number;
  /** Ticks since fire was last down. */
  quiet: number;
  /** It opens after a quiet spell, so that a held or hammered key takes nothing. */
  isOpen: boolean;
}

/** The campaign and Endless. */
export interface CampaignState extends Battle {
  /** Waves and offers are dealt from this, which play does not disturb. */
  deals: Random;
  /** Those of the present wave's plan. */
  ferocity: number;
  pace: number;
  worth: number;
  /** Ticks until the next wave, between two. */
  pause: number;
  /** The next bomb and the next sortie come when these reach 1. */
  bombCharge: number;
  sortieCharge: number;
  squads: Squad[];
  aliens: Raider[];
  wrecks: Wreck[];
  rays: Ray[];
  capsules: Capsule[];
  boss: Boss | null;
  chain: Chain;
  /** The latest kills by shot that were all of one colour. */
  streak: { colour: Colour; count: number };
  /** Both ships have it, in place of their gun, for `left` of its `ticks`. */
  weapon: { gun: Gun; left: number; ticks: number } | null;
  /** How many of each have been taken. */
  upgrades: Partial<Record<UpgradeId, number>>;
  offer: Offer | null;
  kills: number;
  smashes: number;
}

export type Play = TickContext<CampaignState, InvadersEvent, Knob>;

export function isCampaign(state: Battle): state is CampaignState {
  return 'wrecks' in state;
}
