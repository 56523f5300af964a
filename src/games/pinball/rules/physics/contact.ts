import { ContactEquation, type Body } from 'cannon-es';
import type { Solid } from '../table/table';
import { applyImpulse, PlanarFriction, speedGained } from './planar';
import type { Surface } from './surfaces';

/** An overlap deeper than this is eased out, a share of it each step, and never fast. */
const ALLOWED_OVERLAP = 0.00005;
const OVERLAP_SHARE = 0.2;
const OVERLAP_SPEED = 0.05;

/**
 * A contact that is made one step before the ball arrives. It asks cannon's solver for an exact
 * parting speed, where the stock equation is a spring whose bounce depends on the overlap.
 */
export class BallContact extends ContactEquation {
  readonly friction: PlanarFriction;
  gap = 0;
  /** Set by the solver: how fast the ball came in, and whether that was a hit. */
  approach = 0;
  struck = false;
  impulse = 0;

  constructor(
    ball: Body,
    other: Body,
    public solid: Solid,
    public surface: Surface,
  ) {
    super(ball, other);
    this.a = this.b = this.eps = 0;
    this.friction = new PlanarFriction(ball, other, 0);
    this.friction.b = 1;
    this.friction.eps = 0;
  }

  override computeB(step: number): number {
    // With the spring terms at zero, this fills the Jacobian and returns only the outside forces.
    const outsideForces = super.computeB(step);
    this.approach = -this.computeGW();
    this.impulse = 0;
    this.struck = this.approach > this.surface.threshold && this.approach * step > this.gap;
    return this.partingSpeed(step) + this.approach + outsideForces;
  }

  private partingSpeed(step: number): number {
    const { restitution, falloff, kick } = this.surface;
    if (this.solid.surface === 'plunger' && kick > 0) return kick;
    if (this.struck) {
      return Math.max(kick, (restitution * this.approach) / (1 + falloff * this.approach));
    }
    if (this.gap > 0) return -this.gap / step;
    const overlap = Math.max(0, -this.gap - ALLOWED_OVERLAP);
    return Math.min(OVERLAP_SPEED, (OVERLAP_SHARE * overlap) / step);
  }

  override computeGWlambda(): number {
    return speedGained(this);
  }

  /** Coulomb friction, bounded by the normal impulse. cannon's own is a fixed force. */
  override addToWlambda(change: number): void {
    applyImpulse(this, change);
    this.impulse += change;
    this.friction.maxForce = this.surface.friction * this.impulse;
    this.friction.minForce = -this.friction.maxForce;
  }
}
