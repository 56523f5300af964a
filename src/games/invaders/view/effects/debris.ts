// Loose voxels, in one draw. Solid ones tumble, fall by the gravity knob and bounce by elasticity.
import { BoxGeometry, Color, Vector3, type Vector3Like } from 'three';
import vertexShader from '../../../../../shaders/games/invaders/cube.vert?raw';
import type { Instances } from '../../../../render/modelling/instances';
import { itemAt } from '../../../../sim/data';
import type { InvadersTuning } from '../../rules/knobs';
import { packVector } from '../pack';
import type { SceneBuilder } from '../scene-builder';
import type { Piece } from '../voxels/pieces';
import { hash } from '../voxels/sculpture';
import type { Glows } from './glows';
import { Ground, ROOFS } from './ground';

/** Fire slows at once, rises and cools to smoke. A spark is a streak of light. */
type Matter = 'solid' | 'fire' | 'spark';

export interface Burst {
  matter: Matter;
  /** Fewer are thrown with simple shading. */
  count: number;
  /** The most, in m/s and in metres. */
  speed: number;
  size: number;
  seconds: number;
  /** How far from the middle they may start. */
  radius?: number;
  /** Added to each one's upward speed. */
  lift?: number;
  /** They leave in this many narrow jets, and not every way. */
  jets?: number;
}

/** Its numbers start as fractions, so that V8 stores them in place. */
class Voxel {
  readonly position = new Vector3();
  readonly velocity = new Vector3();
  readonly axis = new Vector3();
  readonly colour = new Color();
  matter: Matter = 'solid';
  size = 0.5;
  angle = 0.5;
  spin = 0.5;
  drag = 0.5;
  isEmber = false;
  /** How cool fire is at its birth. */
  coolness = 0.5;
  bornAt = 0.5;
  movedAt = 0.5;
  endsAt = -Infinity;
}

const CAPACITY = 3000;
const SIMPLE = { share: 0.3, size: 1.15 };
/** Per second. */
const DRAG: Readonly<Record<Matter, number>> = { solid: 1.2, fire: 6, spark: 2 };
/** Solids leave this much faster, which their drag soon takes back. */
const KICK = 1.4;
/** Small things look weightless at the field's own gravity. */
const WEIGHT = 3;
/** Debris bounces this much with no elasticity, and at most this much more. */
const BOUNCE = { least: 0.36, range: 0.5, friction: 0.72 };
/** It strikes a wall's side when it is this far below the top. */
const LEDGE = 0.8;
/** One solid in this many is a small one that goes on glowing. */
const EMBERS = 4;
const LOWEST = -14;
const LONGEST_STEP = 1 / 30;
const WHITE = new Color();

/** The picture's own generator. `Math.random` would make two drawings of one run differ. */
const LUCK = Float32Array.from({ length: 4093 }, (_, index) => hash(index));

export class Debris {
  private readonly voxels = Array.from({ length: CAPACITY }, () => new Voxel());
  private readonly ground: Ground;
  private readonly batch: Instances;
  private readonly values = new Float32Array(12);
  private readonly tail = new Vector3();
  private next = 0;
  private draws = 0;

  constructor(
    private readonly builder: SceneBuilder,
    private readonly glows: Glows,
  ) {
    this.ground = new Ground(builder.world);
    this.batch = builder.batch(
      CAPACITY,
      ['place', 'tumble', 'ink'],
      builder.voxelMaterial(1, { vertexShader }),
      new BoxGeometry(),
    );
    builder.animate(({ time, frame }) => {
      for (let index = 0; index < CAPACITY; index++) {
        const voxel = this.voxels[index] as Voxel;
        if (time < voxel.endsAt && time >= voxel.bornAt) this.advance(voxel, frame.tuning);
      }
    });
    builder.resets.push(() => {
      for (const voxel of this.voxels) voxel.endsAt = -Infinity;
      this.next = this.draws = 0;
    });
  }

  /** Throws voxels every way from a place. Fire needs no colour. `time` may be in the future. */
  burst(at: Vector3Like, time: number, burst: Burst, colour = WHITE): void {
    for (let left = this.countOf(burst); left > 0; left--)
      this.throw(at, time, burst).colour.copy(colour);
  }

  /** Breaks a model that is at a place into voxels of its own colours. */
  shatter(at: Vector3Like, time: number, burst: Burst, pieces: readonly Piece[]): void {
    for (let left = this.countOf(burst); left > 0; left--) {
      const { offset, colour } = itemAt(pieces, this.next % pieces.length);
      const voxel = this.throw(at, time, burst);
      voxel.colour.copy(colour);
      voxel.position.add(offset);
      voxel.velocity.addScaledVector(offset, (0.3 * burst.speed) / (offset.length() + 0.1));
    }
  }

  private countOf({ count }: Burst): number {
    return Math.ceil(count * (this.builder.isSimple ? SIMPLE.share : 1));
  }

  private luck(): number {
    this.draws = (this.draws + 1) % LUCK.length;
    return itemAt(LUCK, this.draws);
  }

  private throw(
    at: Vector3Like,
    time: number,
    { matter, speed, size, seconds, radius = 0, lift = 0, jets = 0 }: Burst,
  ): Voxel {
    const voxel = itemAt(this.voxels, this.next);
    const { position, velocity, axis } = voxel;
    this.next = (this.next + 1) % CAPACITY;
    velocity.set(this.luck() - 0.5, this.luck() - 0.5, this.luck() - 0.5).normalize();
    axis.set(velocity.y, velocity.z, velocity.x);
    if (jets > 0) {
      const angle = 2.4 * (this.next % jets) + time;
      const reach = 0.8 + 0.2 * Math.sin(7 * angle);
      velocity.multiplyScalar(0.07);
      velocity.x += reach * Math.cos(angle);
      velocity.y += reach * Math.sin(angle);
    }
    velocity.z *= 0.45;
    const share = Math.sqrt(this.luck());
    // Fire is hottest where its middle shows, whatever the depth.
    voxel.coolness =
      0.62 * share * share * (velocity.x ** 2 + velocity.y ** 2) + 0.16 * this.luck() * share;
    position.copy(at).addScaledVector(velocity, radius * share);
    velocity.multiplyScalar(speed * share * (matter === 'solid' ? KICK : 1)).y += lift;
    // The field leans back, so a solid drifts forward to come down on the city.
    if (matter === 'solid') velocity.z += DRAG.solid * Math.min(8, ROOFS.back / 2 - at.z);
    const bulk = this.luck();
    voxel.matter = matter;
    voxel.drag = DRAG[matter];
    voxel.size = size * (0.45 + 0.55 * bulk * bulk) * (this.builder.isSimple ? SIMPLE.size : 1);
    if (jets > 0) {
      voxel.size *= 1.4 - share;
      voxel.coolness *= 0.7;
    }
    voxel.isEmber = matter === 'solid' && this.next % EMBERS === 0;
    if (voxel.isEmber) voxel.size *= 0.7;
    voxel.angle = 6 * this.luck();
    voxel.spin = (matter === 'fire' ? 1.5 : 9) * (1.2 - bulk);
    voxel.bornAt = voxel.movedAt = time;
    voxel.endsAt = time + seconds * (0.55 + 0.45 * this.luck());
    return voxel;
  }

  private advance(voxel: Voxel, { gravity, elasticity }: InvadersTuning): void {
    const { position, velocity, matter } = voxel;
    const time = this.builder.clock.value;
    while (voxel.movedAt < time) {
      const step = Math.min(LONGEST_STEP, time - voxel.movedAt + 1e-6);
      const kept = 1 - voxel.drag * step;
      voxel.movedAt += step;
      voxel.angle += voxel.spin * step;
      velocity.x *= kept;
      velocity.z *= kept;
      velocity.y = velocity.y * kept + (matter === 'fire' ? 7 : -WEIGHT * gravity) * step;
      position.x += velocity.x * step;
      position.y += velocity.y * step;
      position.z += velocity.z * step;
      const depth =
        (this.ground.heights[this.ground.cellAt(position)] as number) + voxel.size / 2 - position.y;
      if (depth < 0 || velocity.y > 0) continue;
      if (depth > LEDGE - velocity.y * step) {
        velocity.x = velocity.z = 0;
        continue;
      }
      position.y += depth;
      velocity.y *= -(BOUNCE.least + BOUNCE.range * Math.min(1, elasticity));
      velocity.x *= BOUNCE.friction;
      velocity.z *= BOUNCE.friction;
      voxel.spin *= BOUNCE.friction;
    }
    if (position.y < LOWEST) voxel.endsAt = -Infinity;
    else this.draw(voxel);
  }

  private draw(voxel: Voxel): void {
    const { values, tail } = this;
    const { position, colour, matter } = voxel;
    const age = this.builder.clock.value - voxel.bornAt;
    const spent = age / (voxel.endsAt - voxel.bornAt);
    if (matter === 'spark') {
      tail.copy(voxel.velocity).multiplyScalar(-0.02 - Math.min(age, 0.13));
      return this.glows.streak(position, tail, voxel.size, colour, 4 * (1 - spent) ** 2);
    }
    packVector(values, 0, position);
    packVector(values, 4, voxel.axis);
    values[7] = voxel.angle;
    if (matter === 'fire') {
      values[3] = voxel.size * Math.min(1, 0.5 + 8 * spent, 2.6 * (1 - spent));
      values[11] = -(1e-3 + voxel.coolness + 0.95 * spent * spent);
    } else {
      // It soon dulls and shrinks, so that it is never taken for something in play.
      const fresh = Math.max(0, 1 - age * 2.2);
      const brightness = voxel.isEmber ? 1 : 0.5 + 0.5 * fresh;
      values[3] = voxel.size * (0.66 + 0.34 * fresh) * Math.min(1, 5 * (1 - spent));
      values[8] = colour.r * brightness;
      values[9] = colour.g * brightness;
      values[10] = colour.b * brightness;
      values[11] = voxel.isEmber ? 1.6 * (1 - spent) : 0.1 + 0.4 * fresh * fresh;
    }
    this.batch.putAll(values);
  }
}
