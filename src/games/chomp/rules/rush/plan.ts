// A board's file, once it is checked. Places are in metres from the centre, and angles in degrees.
import type { Point } from '../../../../sim/math';

export const THEMES = ['neon', 'sunset', 'void', 'frost', 'brass', 'abyss'] as const;
export type Theme = (typeof THEMES)[number];

export type Pair = [x: number, y: number];

export const PATTERNS = ['dots', 'pairs', 'arrows', 'diamonds'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** It may run past an edge, and then comes in at the other. */
export type RouteShape =
  | { kind: 'line' | 'curve'; points: Pair[] }
  | {
      kind: 'star';
      x: number;
      y: number;
      radius: number;
      innerRadius: number;
      tips: number;
      from: number;
    }
  | {
      kind: 'arc';
      x: number;
      y: number;
      radius: number;
      /** For a spiral. */
      endRadius?: number;
      from: number;
      turn: number;
    };

export type RoutePlan = RouteShape & { pattern: Pattern };

/** One round of it takes `seconds`, and a negative time goes the other way. */
type Movement = { seconds: number } & (
  { kind: 'slide'; by: Pair } | { kind: 'orbit'; about: Pair } | { kind: 'spin' }
);

export interface BumperPlan extends Point {
  radius: number;
  moves?: Movement;
}

export interface GatePlan extends Point {
  length: number;
  angle: number;
  moves?: Movement;
}

interface Well extends Point {
  /** The share of its pull that it adds sideways, anticlockwise. */
  swirl: number;
}

export interface IcePatch extends Point {
  radius: number;
}

export interface RushBoard {
  name: string;
  summary: string;
  theme: Theme;
  /** The defaults of the knobs. */
  gravity: number;
  elasticity: number;
  hunterSpeed: number;
  hunters: number;
  /** The seconds in which it tilts right, left and back. Null for a board that does not. */
  tilt: number | null;
  bumpers: BumperPlan[];
  gates: GatePlan[];
  wells: Well[];
  ice: IcePatch[];
  /** The routes of each zone of the left side. The right has the same zones, turned half round. */
  zones: RoutePlan[][];
  /** Metres of trail for each sleeping ghost. */
  sleeperSpacing: number;
  start: Pair;
  orbs: Pair[];
  /** The scores for bronze, silver and gold. */
  medals: [number, number, number];
}
