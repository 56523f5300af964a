import { Body, Constraint, Equation, Sphere, Vec3 } from 'cannon-es';
import { cos, sin, type Point } from '../../../../sim/math';
import { BAT } from '../parts/flipper';
import type { FlipperState } from '../state';
import type { Flipper, Solid } from '../table/table';
import { metres } from '../table/units';
import { LOOK_AHEAD, STEPS_PER_TICK } from './limits';
import { applyImpulse, speedGained } from './planar';
import { measureCircle, type Clearance } from './shapes';

/** In kg·m² and N·m. */
const INERTIA = 0.0006;
/** About 115 ms down, as on a real table. A bat that is flipped again sooner has little swing. */
const RETURN_SPRING = 0.08;
/** Closer to a stop than this, in radians, is against it. */
const AT_STOP = 1e-4;
const UNLIMITED = 1e6;

const BASE_RADIUS = metres(BAT.baseRadius);
const TIP_RADIUS = metres(BAT.tipRadius);

interface Angle {
  sine: number;
  cosine: number;
}

function halfOf(angle: number): Angle {
  return { sine: sin(angle / 2), cosine: cos(angle / 2) };
}

/** Lets the bat close the gap to an end of its travel in one step, and no more. */
class EndStop extends Equation {
  gap = 0;

  override computeB(_a: number, _b: number, _step: number): number;
  override computeB(step: number): number;
  override computeB(step: number): number {
    return -this.gap / step - this.computeGW() - step * this.computeGiMf();
  }

  override computeGWlambda(): number {
    return speedGained(this);
  }

  override addToWlambda(change: number): void {
    applyImpulse(this, change);
  }
}

class EndStopConstraint extends Constraint {
  override update(): void {}
}

/** A bat that turns about its pivot under torque, so a heavy hit slows it as it would a real one. */
export class FlipperBody extends Body {
  readonly solid: Solid;
  readonly constraint: Constraint;
  private readonly stop: EndStop;
  /** 1 where raising the bat turns it anticlockwise, as on the left. */
  private readonly raising: number;
  private readonly rest: Angle;
  private readonly raised: Angle;
  /** Between a face and the axis. */
  private readonly taper: Angle;
  private powered = false;
  private strength = 0;

  constructor(
    readonly flipper: Flipper,
    table: Body,
  ) {
    const { id, index, pivot, length, side } = flipper;
    super({
      mass: 1,
      shape: new Sphere(length),
      position: new Vec3(pivot.x, pivot.y, 0),
      linearFactor: new Vec3(0, 0, 0),
      angularFactor: new Vec3(0, 0, 1),
      linearDamping: 0,
      angularDamping: 0,
    });
    this.solid = { id, index, surface: 'flipper' };
    this.raising = -side;
    this.rest = halfOf(flipper.restLift);
    this.raised = halfOf(flipper.raisedLift);
    const sine = (BASE_RADIUS - TIP_RADIUS) / length;
    this.taper = { sine, cosine: Math.sqrt(1 - sine * sine) };
    this.stop = new EndStop(this, table, 0, UNLIMITED);
    this.stop.eps = 0;
    this.constraint = new EndStopConstraint(this, table);
    this.constraint.equations.push(this.stop);
    // The solver ignores linearFactor, and would let a bat with mass soak up the bounce.
    this.invMass = 0;
    this.invInertia.set(1 / INERTIA, 1 / INERTIA, 1 / INERTIA);
    this.updateInertiaWorld(true);
  }

  load(flipper: FlipperState, strength: number): void {
    this.strength = strength;
    this.quaternion.set(0, 0, flipper.halfSine, flipper.halfCosine);
    this.angularVelocity.set(0, 0, flipper.spin);
    this.powered = flipper.powered;
  }

  save(flipper: FlipperState): void {
    flipper.halfSine = this.quaternion.z;
    flipper.halfCosine = this.quaternion.w;
    flipper.spin = this.angularVelocity.z;
  }

  /** Sets the torque and the nearer end stop for one step. */
  drive(ballIsNear: boolean): void {
    const { stop, raising, powered, strength } = this;
    const { z, w } = this.quaternion;
    const toTop = this.gapTo(true, z, w);
    const toBottom = this.gapTo(false, z, w);
    const arrived = (powered ? toTop : toBottom) < AT_STOP;

    // A parked bat with no ball near needs no solving, and that is most of a game.
    stop.enabled = ballIsNear || !arrived;
    if (!stop.enabled) {
      this.angularVelocity.z = 0;
      return;
    }
    this.torque.z = raising * (powered ? strength : -RETURN_SPRING);
    stop.gap = Math.min(toTop, toBottom);
    stop.jacobianElementA.rotational.z = toTop < toBottom ? -raising : raising;
    // A held bat is latched, so that a falling ball cannot knock it down.
    stop.minForce = powered && arrived ? -UNLIMITED : 0;
  }

  /** Whether a flipper in that state is still, and against the stop that it is driven to. */
  isParked({ halfSine, halfCosine, spin, powered }: FlipperState): boolean {
    return spin === 0 && this.gapTo(powered, halfSine, halfCosine) < AT_STOP;
  }

  /** Within this tick. */
  couldMeet(balls: readonly Point[]): boolean {
    const { pivot, reach } = this.flipper;
    const near = reach + (STEPS_PER_TICK + 1) * LOOK_AHEAD;
    for (const { x, y } of balls)
      if (Math.abs(x - pivot.x) < near && Math.abs(y - pivot.y) < near) return true;
    return false;
  }

  /** In radians, to the upper stop or the lower. */
  private gapTo(isUpper: boolean, halfSine: number, cosine: number): number {
    const stop = isUpper ? this.raised : this.rest;
    return (isUpper ? 2 : -2) * (stop.sine * cosine - stop.cosine * halfSine * this.raising);
  }

  isNear(ball: Body): boolean {
    return ball.position.distanceTo(this.position) < this.flipper.reach + LOOK_AHEAD;
  }

  get tipSpeed(): number {
    return Math.abs(this.angularVelocity.z) * (this.flipper.length + TIP_RADIUS);
  }

  /** The bat is two circles and the tangents between them. */
  measure({ x, y }: Point, clearance: Clearance): void {
    const { taper } = this;
    const { length } = this.flipper;
    const { z, w } = this.quaternion;
    const axisX = this.raising * (1 - 2 * z * z);
    const axisY = this.raising * 2 * z * w;
    const fromPivotX = x - this.position.x;
    const fromPivotY = y - this.position.y;
    const forward = fromPivotX * axisX + fromPivotY * axisY;
    const sideways = fromPivotY * axisX - fromPivotX * axisY;
    const alongFace = forward * taper.cosine - Math.abs(sideways) * taper.sine;
    if (alongFace < 0) {
      measureCircle(fromPivotX, fromPivotY, BASE_RADIUS, clearance);
    } else if (alongFace > length * taper.cosine) {
      measureCircle(
        fromPivotX - axisX * length,
        fromPivotY - axisY * length,
        TIP_RADIUS,
        clearance,
      );
    } else {
      const across = sideways < 0 ? -taper.cosine : taper.cosine;
      clearance.normalX = axisX * taper.sine - axisY * across;
      clearance.normalY = axisY * taper.sine + axisX * across;
      clearance.distance = forward * taper.sine + sideways * across - BASE_RADIUS;
    }
  }
}
