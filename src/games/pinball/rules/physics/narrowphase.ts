import {
  Narrowphase,
  type Body,
  type ContactEquation,
  type FrictionEquation,
  type World,
} from 'cannon-es';
import { itemAt } from '../../../../sim/data';
import { BALL_RADIUS_METRES } from '../table/units';
import { collidersNear } from './broadphase';
import type { Collider, Part } from './colliders';
import { BallContact } from './contact';
import { FlipperBody } from './flipper-body';
import { CONTACT_MARGIN, STEP_SECONDS } from './limits';
import { measureCircle, Round, type Clearance } from './shapes';
import type { Surfaces } from './surfaces';

const OTHER_BALL: Part = { kind: 'ball', index: 0, surface: 'ball' };
/** A ball deeper than this in a one-way gate is on its way through. In metres. */
const GATE_DEPTH = 0.002;
/** The plunger's tip overshoots its rest by this much when it strikes. In metres. */
const PLUNGER_OVERSHOOT = 0.008;
/** A slower ball may curve into what its straight path misses. In m/s. */
const STRAIGHT_PATH_SPEED = 0.3;

/** Makes contacts between balls and the table's flat shapes, a step before they touch. */
export class PlanarNarrowphase extends Narrowphase {
  dropTargetsDown: readonly boolean[] = [];
  isSaucerFull = false;
  /** The first `contactCount` are this step's. The rest wait to be used again. */
  readonly contacts: BallContact[] = [];
  contactCount = 0;
  private readonly clearance: Clearance = { normalX: 0, normalY: 0, distance: 0 };

  constructor(
    world: World,
    private readonly table: Body,
    private readonly surfaces: Surfaces,
  ) {
    super(world);
  }

  override getContacts(
    balls: Body[],
    others: Body[],
    _world: World,
    contacts: ContactEquation[],
    _contactPool: ContactEquation[],
    frictions: FrictionEquation[],
  ): void {
    this.result = contacts;
    this.frictionResult = frictions;
    this.contactCount = 0;
    for (let pair = 0; pair < balls.length; pair++) {
      const ball = itemAt(balls, pair);
      const other = itemAt(others, pair);
      const { x, y } = ball.position;
      const speed = ball.velocity.length();
      if (other === this.table) {
        for (const collider of collidersNear(x, y)) this.meetTable(ball, speed, collider);
      } else if (other instanceof FlipperBody) {
        other.measure(x, y, this.clearance);
        if (this.isWithin(speed + other.tipSpeed)) this.addContact(ball, other, other.part);
      } else {
        const { position, velocity } = other;
        measureCircle(x - position.x, y - position.y, BALL_RADIUS_METRES, this.clearance);
        if (this.isWithin(speed + velocity.length())) this.addContact(ball, other, OTHER_BALL);
      }
    }
  }

  private get gap(): number {
    return this.clearance.distance - BALL_RADIUS_METRES;
  }

  private isWithin(closingSpeed: number): boolean {
    return this.gap < closingSpeed * STEP_SECONDS + CONTACT_MARGIN;
  }

  private meetTable(ball: Body, speed: number, { shape, part }: Collider): void {
    if (!shape.measure(ball.position.x, ball.position.y, this.clearance)) return;
    const isStriking = part.kind === 'plunger' && this.surfaces.plunger.kick > 0;
    if (isStriking ? this.gap > PLUNGER_OVERSHOOT : !this.isWithin(speed)) return;
    if (part.kind === 'dropTarget' && this.dropTargetsDown[part.index]) return;
    if (part.kind === 'heldBall' && !this.isSaucerFull) return;
    if (part.kind === 'gate' && this.gap < -GATE_DEPTH) return;
    if (shape instanceof Round && this.passesBy(ball, speed, shape.bounds.radius)) return;
    this.addContact(ball, this.table, part);
  }

  /** A contact is a flat plane, which would deflect a ball that is about to miss a post. */
  private passesBy({ velocity }: Body, speed: number, radius: number): boolean {
    if (this.gap <= CONTACT_MARGIN || speed < STRAIGHT_PATH_SPEED) return false;
    const { normalX, normalY, distance } = this.clearance;
    const sideways = Math.abs(velocity.x * normalY - velocity.y * normalX) / speed;
    return sideways * (distance + radius) > radius + BALL_RADIUS_METRES;
  }

  private addContact(ball: Body, other: Body, part: Part): void {
    const { normalX, normalY, distance } = this.clearance;
    const surface = this.surfaces[part.surface];
    const contact = (this.contacts[this.contactCount++] ??= new BallContact(
      ball,
      other,
      part,
      surface,
    ));
    contact.part = part;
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
    this.result.push(contact);

    const { friction } = contact;
    friction.bi = ball;
    friction.bj = other;
    friction.ri.copy(contact.ri);
    friction.rj.copy(contact.rj);
    friction.t.set(-normalY, normalX, 0);
    friction.minForce = friction.maxForce = 0;
    this.frictionResult.push(friction);
  }
}
