// Each boss as data: what can be shot, what turns shots away, and what it does in each phase.
// Places are in metres from its middle.
import type { Point } from '../../../../sim/math';
import type { Kind } from '../kinds';

export const BOSS_IDS = ['tidebreaker', 'orrery', 'stormcrown'] as const;
export type BossId = (typeof BOSS_IDS)[number];

export type AttackName =
  'fan' | 'volley' | 'curtain' | 'beam' | 'snipe' | 'sweep' | 'lightning' | 'boulders' | 'escort';

interface Disc extends Point {
  radius: number;
}

interface PartDesign extends Disc {
  name: string;
  /** The one phase, from 0, in which it is open. A phase ends when its parts are broken. */
  phase: number;
  health: number;
  /** It goes round an ellipse of these half-widths, at `rate` radians a second from `angle`. */
  orbit?: Point & { rate: number; angle: number };
}

export interface BossDesign {
  name: string;
  /** Its height, and how far and how fast it swings from side to side. */
  y: number;
  swing: number;
  rate: number;
  armour: readonly Disc[];
  parts: readonly PartDesign[];
  escorts: readonly Kind[];
  /** Its attacks are taken in turn. The hint is shown as the phase begins. */
  phases: readonly { hint: string; attacks: readonly AttackName[] }[];
}

const SIDES = [-1, 1];

export const BOSSES: Readonly<Record<BossId, BossDesign>> = {
  tidebreaker: {
    name: 'Tidebreaker',
    y: 15.4,
    swing: 3.6,
    rate: 0.45,
    armour: [{ x: 0, y: 0.9, radius: 3 }],
    parts: [
      ...SIDES.map((side) => ({
        name: 'cannon',
        phase: 0,
        health: 21,
        x: side * 8.6,
        y: -2,
        radius: 1.5,
        orbit: { x: 0.3, y: 0.5, rate: 1.3, angle: side },
      })),
      ...SIDES.map((side) => ({
        name: 'shoulder',
        phase: 1,
        health: 18,
        x: side * 5.2,
        y: 0,
        radius: 1.3,
      })),
      { name: 'throat', phase: 2, health: 36, x: 0, y: -1.9, radius: 1.3 },
    ],
    escorts: ['jelly'],
    phases: [
      { hint: 'Break its cannons', attacks: ['fan', 'escort', 'volley'] },
      { hint: 'Break its shoulders', attacks: ['beam', 'fan', 'escort'] },
      { hint: 'Shoot its throat', attacks: ['beam', 'curtain', 'volley'] },
    ],
  },
  orrery: {
    name: 'Orrery',
    y: 15.6,
    swing: 3,
    rate: 0.35,
    armour: [{ x: 0, y: 1.1, radius: 2.7 }],
    parts: [
      ...[0, 1, 2, 3].map((quarter) => ({
        name: 'moon',
        phase: 0,
        health: 7,
        x: 0,
        y: 0,
        radius: 1.15,
        orbit: { x: 9, y: 4.2, rate: 0.36, angle: (quarter * Math.PI) / 2 },
      })),
      ...SIDES.map((side) => ({
        name: 'drill',
        phase: 1,
        health: 14,
        x: side * 4.7,
        y: -0.4,
        radius: 1.25,
      })),
      { name: 'eye', phase: 2, health: 32, x: 0, y: -1.2, radius: 1.4 },
    ],
    escorts: ['moth'],
    phases: [
      {
        hint: 'Break its moons',
        attacks: ['boulders', 'volley', 'escort', 'fan', 'snipe', 'curtain'],
      },
      { hint: 'Break its drills', attacks: ['sweep', 'fan', 'boulders', 'volley'] },
      { hint: 'Shoot its eye', attacks: ['snipe', 'curtain', 'sweep', 'fan'] },
    ],
  },
  stormcrown: {
    name: 'Stormcrown',
    y: 16.4,
    swing: 3.2,
    rate: 0.5,
    armour: [-2.6, 0, 2.6].map((x) => ({ x, y: 1.4, radius: 2.2 })),
    parts: [
      ...[-5.4, -2.4, 2.4, 5.4].map((x) => ({
        name: 'stinger',
        phase: 0,
        health: 10,
        x,
        y: Math.abs(x) > 4 ? -4.2 : -5.2,
        radius: 1.05,
        orbit: { x: 0.8, y: 0.3, rate: 1.2, angle: x / 3 },
      })),
      ...SIDES.map((side) => ({
        name: 'turbine',
        phase: 1,
        health: 21,
        x: side * 8.2,
        y: 0.2,
        radius: 1.5,
      })),
      { name: 'heart', phase: 2, health: 45, x: 0, y: -1.2, radius: 1.35 },
    ],
    escorts: ['scarab'],
    phases: [
      { hint: 'Break its stingers', attacks: ['lightning', 'volley', 'fan', 'escort', 'curtain'] },
      { hint: 'Break its turbines', attacks: ['curtain', 'lightning', 'fan', 'escort', 'volley'] },
      { hint: 'Shoot its heart', attacks: ['lightning', 'fan', 'sweep', 'curtain'] },
    ],
  },
};
