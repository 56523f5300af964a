import { Body, GSSolver, Particle, Sphere, Vec3, World, type Equation } from 'cannon-es';
import { itemAt } from '../../../../sim/data';
import { cos, DEGREE, sin } from '../../../../sim/math';
import { between } from '../../../../sim/random';
import { isDead, resetKickersIfShot } from '../kickers';
import { dragBall } from '../parts/disc';
import { pullBall } from '../parts/magnet';
import type { Ball, PinballState } from '../state';
import type { Solid, Table, Tick } from '../table/table';
import { BALL_RADIUS_METRES } from '../table/units';
import { NoBroadphase } from './broadphase';
import type { BallContact } from './contact';
import { FlipperBody } from './flipper-body';
import { BALL_MASS, SPIN_KEPT, STEP_SECONDS, STEPS_PER_TICK, TOP_SPEED } from './limits';
import { PlanarNarrowphase } from './narrowphase';
import { createSurfaces, tuneSurfaces } from './surfaces';

const BALL_INERTIA = 0.4 * BALL_MASS * BALL_RADIUS_METRES * BALL_RADIUS_METRES;

export type HitListener = (tick: Tick, ball: Ball, solid: Solid, speed: number) => void;

/** Emptying a list frees its storage, so this one is written over, and left alone while nothing touches. */
class ReusingSolver extends GSSolver {
  private count = 0;

  override addEquation(equation: Equation): void {
    if (equation.enabled) this.equations[this.count++] = equation;
  }

  override removeAllEquations(): void {
    this.count = 0;
  }

  override solve(seconds: number, world: World): number {
    if (this.count === 0) return 0;
    this.equations.length = this.count;
    return super.solve(seconds, world);
  }
}

/** It tracks no pairs. Hits are read after each step, because cannon's events fire before the solver. */
class EventlessWorld extends World {
  override collisionMatrixTick(): void {}
  override emitContactEvents(): void {}
}

function createBallBody(): Body {
  const body = new Body({
    mass: BALL_MASS,
    shape: new Sphere(BALL_RADIUS_METRES),
    linearFactor: new Vec3(1, 1, 0),
    angularFactor: new Vec3(0, 0, 1),
    linearDamping: 0,
    angularDamping: 0,
  });
  // cannon works out a sphere's inertia from its bounding box.
  body.invInertia.set(1 / BALL_INERTIA, 1 / BALL_INERTIA, 1 / BALL_INERTIA);
  body.updateInertiaWorld(true);
  return body;
}

/**
 * cannon-es as scratch space: each tick loads the moving bodies from the state, steps the world
 * and saves them again. Nothing carries over, so any copy of a state plays on identically.
 */
export class Physics {
  private readonly world = new EventlessWorld({ solver: new ReusingSolver() });
  private readonly flippers: FlipperBody[];
  /** Those that are moving or have a ball near. The rest stay out of the world, and cost next to nothing. */
  private readonly awake: FlipperBody[] = [];
  private readonly narrowphase: PlanarNarrowphase;
  /** The balls on the playfield, and their bodies in the same order. */
  private readonly balls: Ball[] = [];
  private readonly bodies: Body[] = [];
  private readonly spareBodies: Body[] = [];

  constructor(
    { flippers, colliders }: Table,
    private readonly onHit: HitListener,
    private readonly surfaces = createSurfaces(),
  ) {
    const { world } = this;
    const table = new Body({ mass: 0, shape: new Particle() });
    this.flippers = flippers.map((flipper) => new FlipperBody(flipper, table));
    this.narrowphase = new PlanarNarrowphase(
      world,
      table,
      colliders,
      this.awake,
      this.bodies,
      this.surfaces,
    );
    world.narrowphase = this.narrowphase;
    world.broadphase = new NoBroadphase();
    Object.assign(world.solver, { iterations: 20, tolerance: 1e-6 });
  }

  move(tick: Tick): void {
    this.load(tick);
    for (let step = 0; step < STEPS_PER_TICK; step++) this.step(tick);
    for (const body of this.awake) body.save(itemAt(tick.state.flippers, body.flipper.index));
    for (let index = 0; index < this.balls.length; index++) this.saveBall(index);
  }

  private load({ state, tuning }: Tick): void {
    // The world moves with the cabinet, so its balls feel the opposite of every shove.
    this.world.gravity.set(-state.sway.ax, -tuning.gravity - state.sway.ay, 0);
    tuneSurfaces(this.surfaces, tuning);
    if (isDead(state, 'bumper')) this.surfaces.bumper.kick = 0;
    if (isDead(state, 'slingshot')) this.surfaces.slingshot.kick = 0;
    this.surfaces.plunger.kick = state.plunger.strikeSpeed;
    this.narrowphase.state = state;
    this.loadBalls(state);
    this.loadFlippers(state, tuning.flipperStrength);
  }

  private loadBalls(state: PinballState): void {
    let count = 0;
    for (const ball of state.balls) {
      if (ball.place !== 'playfield') continue;
      const body = this.bodies[count] ?? this.addBody();
      body.position.set(ball.x, ball.y, 0);
      body.velocity.set(ball.vx, ball.vy, 0);
      body.angularVelocity.set(0, 0, ball.spin * SPIN_KEPT);
      this.balls[count++] = ball;
    }
    if (count === this.bodies.length) return;
    this.balls.length = count;
    this.spareBodies.push(...this.bodies.splice(count));
  }

  /** The world's lists are written over in place, because its own methods make garbage. */
  private loadFlippers(state: PinballState, strength: number): void {
    const { awake, bodies, world } = this;
    let count = 0;
    for (const body of this.flippers) {
      const flipper = itemAt(state.flippers, body.flipper.index);
      if (body.isParked(flipper) && !body.couldMeet(this.balls)) continue;
      body.load(flipper, strength * flipper.strength);
      world.constraints[count] = body.constraint;
      world.bodies[count] = awake[count++] = body;
    }
    if (awake.length > count) world.constraints.length = awake.length = count;
    for (const body of bodies) world.bodies[count++] = body;
    if (world.bodies.length > count) world.bodies.length = count;
  }

  private addBody(): Body {
    const body = this.spareBodies.pop() ?? createBallBody();
    this.bodies.push(body);
    return body;
  }

  private saveBall(index: number): Ball {
    const ball = itemAt(this.balls, index);
    const { position, velocity, angularVelocity } = itemAt(this.bodies, index);
    ball.x = position.x;
    ball.y = position.y;
    ball.vx = velocity.x;
    ball.vy = velocity.y;
    ball.spin = angularVelocity.z;
    return ball;
  }

  private step(tick: Tick): void {
    const { world, narrowphase } = this;
    for (const flipper of this.awake) {
      let ballIsNear = false;
      for (const body of this.bodies) ballIsNear ||= flipper.isNear(body);
      flipper.drive(ballIsNear);
    }
    for (let index = 0; index < this.balls.length; index++) {
      const { id, skid } = itemAt(this.balls, index);
      const { position, velocity } = itemAt(this.bodies, index);
      pullBall(tick, id, position, velocity);
      dragBall(tick, skid, position, velocity);
    }
    // The one-argument form: the other drops steps by the wall clock.
    world.step(STEP_SECONDS);

    for (let index = 0; index < narrowphase.contactCount; index++) {
      const contact = itemAt(narrowphase.contacts, index);
      if (contact.impulse <= 0) continue;
      // A cradled ball is pushed away without a hit.
      if (contact.solid.surface === 'flipper') resetKickersIfShot(tick.state, contact.solid.index);
      if (!contact.struck) continue;
      if (contact.solid.surface !== 'flipper') scatter(tick, contact);
      const ball = this.saveBall(this.bodies.indexOf(contact.bi));
      this.onHit(tick, ball, contact.solid, contact.approach);
      // A part that gives way corrects the rebound.
      contact.bi.velocity.set(ball.vx, ball.vy, 0);
    }
    for (const { velocity } of this.bodies) {
      const speed = velocity.length();
      if (speed > TOP_SPEED) velocity.scale(TOP_SPEED / speed, velocity);
    }
  }
}

/** Turns a rebound a little, the more the more squarely it leaves. Its speed stays the same. */
function scatter({ state, tuning }: Tick, { bi: { velocity }, ni }: BallContact): void {
  const speed = velocity.length();
  if (speed === 0) return;
  const squareness = Math.max(0, -velocity.dot(ni) / speed);
  const angle = between(state.random, -1, 1) * tuning.scatter * DEGREE * squareness;
  const sine = sin(angle);
  const cosine = cos(angle);
  velocity.set(velocity.x * cosine - velocity.y * sine, velocity.x * sine + velocity.y * cosine, 0);
}
