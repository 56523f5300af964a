// The two sums that cannon's solver repeats in every iteration, without the terms that are zero in a
// plane. The results are the same, and a cradled ball, which takes many iterations, costs far less.
import { FrictionEquation, type Body, type Equation, type JacobianElement } from 'cannon-es';

/** The z, z element of a 3 × 3 matrix. */
const ABOUT_Z = 8;

function speedOf({ vlambda, wlambda }: Body, { spatial, rotational }: JacobianElement): number {
  return vlambda.x * spatial.x + vlambda.y * spatial.y + wlambda.z * rotational.z;
}

function push(body: Body, { spatial, rotational }: JacobianElement, impulse: number): void {
  const { vlambda, wlambda, invMassSolve, invInertiaWorldSolve } = body;
  vlambda.x += invMassSolve * impulse * spatial.x;
  vlambda.y += invMassSolve * impulse * spatial.y;
  wlambda.z += impulse * ((invInertiaWorldSolve.elements[ABOUT_Z] ?? 0) * rotational.z);
}

/** For `computeGWlambda`. */
export function speedGained({ bi, bj, jacobianElementA, jacobianElementB }: Equation): number {
  return speedOf(bi, jacobianElementA) + speedOf(bj, jacobianElementB);
}

/** For `addToWlambda`. */
export function applyImpulse(equation: Equation, impulse: number): void {
  push(equation.bi, equation.jacobianElementA, impulse);
  push(equation.bj, equation.jacobianElementB, impulse);
}

export class PlanarFriction extends FrictionEquation {
  override computeGWlambda(): number {
    return speedGained(this);
  }

  override addToWlambda(change: number): void {
    applyImpulse(this, change);
  }
}
