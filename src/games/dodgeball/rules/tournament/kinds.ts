// The kinds of ball.

interface Kind {
  mass: number;
  /** It multiplies the speed of a throw. */
  speed: number;
  /** Its own coefficient of restitution, from the knob's. */
  bounce(elasticity: number): number;
}

export const KINDS = {
  plain: { mass: 1, speed: 1, bounce: (elasticity) => elasticity },
  /** It cannot be caught, and ploughs on through whoever it hits. */
  heavy: { mass: 3, speed: 0.85, bounce: (elasticity) => elasticity * elasticity * elasticity },
  /** It bends until it first bounces. */
  curve: { mass: 1, speed: 1, bounce: (elasticity) => elasticity },
  bouncy: { mass: 1, speed: 1, bounce: (elasticity) => Math.sqrt(Math.sqrt(elasticity)) },
} satisfies Record<string, Kind>;

export type BallKind = keyof typeof KINDS;
export const BALL_KINDS = Object.keys(KINDS) as BallKind[];
