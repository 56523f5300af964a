import { Narrowphase, type Body, type World } from 'cannon-es';
import { itemAt } from '../../../../sim/data';
import type { PinballState } from '../state';
import type { Grid } from '../table/grid';
import type { Collider, Solid } from '../table/table';
import { BALL_RADIUS_METRES } from '../table/units';
import { BallContact } from './contact';
import type { FlipperBody } from './flipper-body';
import { CONTACT_MARGIN, STEP_SECONDS } from './limits';
import { measureCircle, Round, type Clearance } from './shapes';
import type { Surfaces } from './surfaces';

const OTHER_BALL: Solid = { id: '#ball', index: 0, surface: 'ball' };
/** A ball deeper than this in a one-way gate is on its way through. In metres. */
const GATE_DEPTH = 0.002;
/** The plunger's tip overshoots its rest by this much when it strikes. In metres. */
const PLUNGER_OVERSHOOT = 0.008;
/** Far more than a sound table makes. It bounds the cost of a heap of parts on one spot. */
const MOST_CONTACTS = 64;
/** A slower ball may curve into what its straight path misses. In m/s. */
const STRAIGHT_PATH_SPEED = 0.3;

/**
 * Makes contacts between balls and the table's flat shapes a step before they touch, so that a fast
 * ball cannot tunnel through a thin wall.
 */
export class PlanarNarrowphase extends Narrowphase {
  /** Set before each tick. It says which parts are there to be hit. */
  state!: PinballState;
  /** The first `contactCount` are this step's. The rest wait to be used again. */
  readonly contacts: BallContact[] = [];
  contactCount = 0;
  /** Of the ball being tested. V8 would box it in every call if it were passed along. */
  private speed = 0;
  private readonly clearance: Clearance = { normalX: 0, normalY: 0, distance: 0 };

  constructor(
    world: World,
    private readonly table: Body,
    private readonly colliders: Grid<Collider>,
    private readonly flippers: readonly FlipperBody[],
    private readonly balls: readonly Body[],
    private readonly surfaces: Surfaces,
  ) {
    super(world);
  }

  /** They go straight to the solver, in the world's own order. Its lists would be made anew in each step. */
  override getContacts(): void {
    this.contactCount = 0;
    for (const ball of this.balls) {
      this.speed = ball.velocity.length();
      for (const collider of this.colliders.near(ball.position)) this.meetTable(ball, collider);
      for (const flipper of this.flippers)
        if (flipper.isNear(ball)) this.meetFlipper(ball, flipper);
      for (const other of this.balls) {
        if (other === ball) break;
        this.meetBall(ball, other);
      }
    }
    const {
      contacts,
      contactCount,
      world: { solver },
    } = this;
    for (let index = 0; index < contactCount; index++)
      solver.addEquation(itemAt(contacts, index).friction);
    for (let index = 0; index < contactCount; index++) solver.addEquation(itemAt(contacts, index));
  }

  private get gap(): number {
    return this.clearance.distance - BALL_RADIUS_METRES;
  }

  private isWithin(otherSpeed: number): boolean {
    return this.gap < (this.speed + otherSpeed) * STEP_SECONDS + CONTACT_MARGIN;
  }

  private meetFlipper(ball: Body, flipper: FlipperBody): void {
    flipper.measure(ball.position, this.clearance);
    if (this.isWithin(flipper.tipSpeed)) this.addContact(ball, flipper, flipper.solid);
  }

  private meetBall(ball: Body, other: Body): void {
    const { x, y } = ball.position;
    measureCircle(x - other.position.x, y - other.position.y, BALL_RADIUS_METRES, this.clearance);
    if (this.isWithin(other.velocity.length())) this.addContact(ball, other, OTHER_BALL);
  }

  private meetTable(ball: Body, { shape, solid }: Collider): void {
    if (!shape.measure(ball.position, this.clearance)) return;
    const isStriking = solid.surface === 'plunger' && this.surfaces.plunger.kick > 0;
    if (isStriking ? this.gap > PLUNGER_OVERSHOOT : !this.isWithin(0)) return;
    if (solid.isPresent && !solid.isPresent(this.state)) return;
    if (solid.isOneWay && this.gap < -GATE_DEPTH) return;
    if (shape instanceof Round && this.passesBy(ball, shape)) return;
    this.addContact(ball, this.table, solid);
  }

  /** A contact is a flat plane, which would deflect a ball that is about to miss a post. */
  private passesBy({ velocity }: Body, { bounds: { radius } }: Round): boolean {
    const { speed } = this;
    if (this.gap <= CONTACT_MARGIN || speed < STRAIGHT_PATH_SPEED) return false;
    const { normalX, normalY, distance } = this.clearance;
    const sideways = Math.abs(velocity.x * normalY - velocity.y * normalX) / speed;
    return sideways * (distance + radius) > radius + BALL_RADIUS_METRES;
  }

  private addContact(ball: Body, other: Body, solid: Solid): void {
    if (this.contactCount === MOST_CONTACTS) return;
    const { normalX, normalY, distance } = this.clearance;
    const surface = this.surfaces[solid.surface];
    const contact = (this.contacts[this.contactCount++] ??= new BallContact(
      ball,
      other,
      solid,
      surface,
    ));
    contact.solid = solid;
    contact.surface = surface;
    contact.gap = this.gap;
    contact.bi = ball;
    contact.bj = other;
    contact.si = itemAt(ball.shapes, 0);
    contact.sj = itemAt(other.shapes, 0);
    contact.ni.set(-normalX, -normalY, 0);
    contact.ni.scale(BALL_RADIUS_METRES, contact.ri);
    contact.rj.set(
      ball.position.x - normalX * distance - other.position.x,
      ball.position.y - normalY * distance - other.position.y,
      0,
    );

    const { friction } = contact;
    friction.bi = ball;
    friction.bj = other;
    friction.ri.copy(contact.ri);
    friction.rj.copy(contact.rj);
    friction.t.set(-normalY, normalX, 0);
    friction.minForce = friction.maxForce = 0;
  }
}
