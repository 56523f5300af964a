import type { PinballTuning } from '../knobs';

export type SurfaceName =
  | 'steel'
  | 'wood'
  | 'rubber'
  | 'felt'
  | 'gate'
  | 'flipper'
  | 'bumper'
  | 'slingshot'
  | 'plunger'
  | 'ball';

export interface Surface {
  restitution: number;
  /** Hard hits bounce less: restitution / (1 + falloff × speed). */
  falloff: number;
  friction: number;
  /** The least speed at which a struck surface sends the ball off, in m/s. */
  kick: number;
  /** A slower touch is no hit: the ball rests or rolls. In m/s. */
  threshold: number;
}

export type Surfaces = Record<SurfaceName, Surface>;

function surface(falloff = 0, threshold = 0.05): Surface {
  return { restitution: 0, falloff, friction: 0, kick: 0, threshold };
}

export function createSurfaces(): Surfaces {
  return {
    steel: surface(),
    wood: surface(),
    rubber: surface(),
    felt: surface(),
    gate: surface(),
    flipper: surface(0.43),
    bumper: surface(0, 0),
    slingshot: surface(0, 0.2),
    plunger: surface(),
    ball: { ...surface(), restitution: 0.9 },
  };
}

export function tuneSurfaces(surfaces: Surfaces, tuning: PinballTuning): void {
  const { elasticity, friction } = tuning;
  const { steel, wood, rubber, felt, gate, flipper, bumper, slingshot } = surfaces;
  rubber.restitution = flipper.restitution = slingshot.restitution = elasticity;
  rubber.friction = flipper.friction = slingshot.friction = friction;
  steel.restitution = bumper.restitution = elasticity * elasticity;
  steel.friction = wood.friction = bumper.friction = felt.friction = gate.friction = friction / 10;
  wood.restitution = steel.restitution * 0.8;
  felt.restitution = steel.restitution / 4;
  // Enough for a hard plunge to rebound across the rollover lanes, but not past them.
  gate.restitution = steel.restitution * 0.55;
  bumper.kick = tuning.bumperKick;
  slingshot.kick = tuning.slingshotKick;
}
