import { Body, Constraint, Equation, Sphere, Vec3 } from 'cannon-es';
import { itemAt } from '../../../../sim/data';
import { cos, sin, type Point } from '../../../../sim/math';
import { PIVOTS } from '../flippers';
import type { Flipper } from '../state';
import { FLIPPER, SIDES } from '../table/layout';
import { metres } from '../table/units';
import type { Part } from './colliders';
import { applyImpulse, speedGained } from './planar';
import { measureCircle, type Clearance } from './shapes';

/** In kg·m² and N·m. */
const INERTIA = 0.0006;
/** About 115 ms down, as on a real table. A bat that is flipped again sooner has little swing. */
const RETURN_SPRING = 0.08;
/** Closer to a stop than this, in radians, is against it. */
const AT_STOP = 1e-4;
const UNLIMITED = 1e6;

const LENGTH = metres(FLIPPER.length);
const BASE_RADIUS = metres(FLIPPER.baseRadius);
const TIP_RADIUS = metres(FLIPPER.tipRadius);
const TAPER_SINE = (BASE_RADIUS - TIP_RADIUS) / LENGTH;
const TAPER_COSINE = Math.sqrt(1 - TAPER_SINE * TAPER_SINE);
const REST = { sine: sin(FLIPPER.restLift / 2), cosine: cos(FLIPPER.restLift / 2) };
const RAISED = { sine: sin(FLIPPER.raisedLift / 2), cosine: cos(FLIPPER.raisedLift / 2) };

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
  readonly part: Part;
  readonly constraint: Constraint;
  private readonly stop: EndStop;
  /** 1 where raising the bat turns it anticlockwise, as on the left. */
  private readonly raising: number;
  private powered = false;
  private strength = 0;

  constructor(index: number, table: Body) {
    const { x, y } = itemAt(PIVOTS, index);
    super({
      mass: 1,
      shape: new Sphere(LENGTH),
      position: new Vec3(x, y, 0),
      linearFactor: new Vec3(0, 0, 0),
      angularFactor: new Vec3(0, 0, 1),
      linearDamping: 0,
      angularDamping: 0,
    });
    this.part = { kind: 'flipper', index, surface: 'flipper' };
    this.raising = -itemAt(SIDES, index);
    this.stop = new EndStop(this, table, 0, UNLIMITED);
    this.stop.eps = 0;
    this.constraint = new EndStopConstraint(this, table);
    this.constraint.equations.push(this.stop);
    // The solver ignores linearFactor, and would let a bat with mass soak up the bounce.
    this.invMass = 0;
    this.invInertia.set(1 / INERTIA, 1 / INERTIA, 1 / INERTIA);
    this.updateInertiaWorld(true);
  }

  load(flipper: Flipper, strength: number): void {
    this.strength = strength;
    this.quaternion.set(0, 0, flipper.halfSine, flipper.halfCosine);
    this.angularVelocity.set(0, 0, flipper.spin);
    this.powered = flipper.powered;
  }

  save(flipper: Flipper): void {
    flipper.halfSine = this.quaternion.z;
    flipper.halfCosine = this.quaternion.w;
    flipper.spin = this.angularVelocity.z;
  }

  /** Sets the torque and the nearer end stop for one step. */
  drive(ballIsNear: boolean): void {
    const { stop, raising, powered, strength } = this;
    const sine = this.quaternion.z * raising;
    const cosine = this.quaternion.w;
    const toTop = 2 * (RAISED.sine * cosine - RAISED.cosine * sine);
    const toBottom = 2 * (sine * REST.cosine - cosine * REST.sine);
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

  get tipSpeed(): number {
    return Math.abs(this.angularVelocity.z) * (LENGTH + TIP_RADIUS);
  }

  /** The bat is two circles and the tangents between them. */
  measure({ x, y }: Point, clearance: Clearance): void {
    const { z, w } = this.quaternion;
    const axisX = this.raising * (1 - 2 * z * z);
    const axisY = this.raising * 2 * z * w;
    const fromPivotX = x - this.position.x;
    const fromPivotY = y - this.position.y;
    const forward = fromPivotX * axisX + fromPivotY * axisY;
    const sideways = fromPivotY * axisX - fromPivotX * axisY;
    const alongFace = forward * TAPER_COSINE - Math.abs(sideways) * TAPER_SINE;
    if (alongFace < 0) {
      measureCircle(fromPivotX, fromPivotY, BASE_RADIUS, clearance);
    } else if (alongFace > LENGTH * TAPER_COSINE) {
      measureCircle(
        fromPivotX - axisX * LENGTH,
        fromPivotY - axisY * LENGTH,
        TIP_RADIUS,
        clearance,
      );
    } else {
      const across = sideways < 0 ? -TAPER_COSINE : TAPER_COSINE;
      clearance.normalX = axisX * TAPER_SINE - axisY * across;
      clearance.normalY = axisY * TAPER_SINE + axisX * across;
      clearance.distance = forward * TAPER_SINE + sideways * across - BASE_RADIUS;
    }
  }
}
