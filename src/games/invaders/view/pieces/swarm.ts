import { MathUtils, Vector3 } from 'three';
import type { Work } from '../../../../platform/pacing';
import { KINDS, SPECIES, type Kind } from '../../rules/kinds';
import { REARING_TICKS } from '../../rules/sorties';
import type { Alien } from '../../rules/state';
import type { Burst } from '../effects/debris';
import { BUILDS, sculptAlien } from '../models/aliens';
import { FAMILY_INKS } from '../palette';
import { onPlane, placeOf } from '../plane';
import type { Moment } from '../scene-builder';
import { VoxelModel } from '../voxels/model';
import type { PieceContext } from './context';

const CAPACITY = 96;
/** In metres: how far behind the play an alien warps in from. */
const WARP_DEPTH = 70;
const SHATTER: Burst = {
  matter: 'solid',
  count: 56,
  speed: 8,
  size: 0.34,
  seconds: 4.2,
  lift: 1.5,
};
const HEAVY_SHATTER: Burst = { ...SHATTER, count: 150, speed: 11, size: 0.4 };
const TAIL = new Vector3();

/** The aliens' models, with what they do in every mode: fly, warp, rear and burst. */
export class Swarm {
  static *build(context: PieceContext, kinds: readonly Kind[]): Work<Swarm> {
    const models = new Map<Kind, VoxelModel>();
    for (const kind of kinds) {
      const options = {
        capacity: CAPACITY,
        key: 1.25,
        isOverDebris: true,
        limbs: BUILDS[kind].limbs,
        hidden: ['-z'] as const,
      };
      models.set(kind, yield* VoxelModel.build(context.builder, sculptAlien(kind), options));
    }
    return new Swarm(context, models);
  }

  private constructor(
    private readonly context: PieceContext,
    private readonly models: ReadonlyMap<Kind, VoxelModel>,
  ) {
    const { builder, debris, explosions } = context;
    builder.onEvent(({ type, x, y, index }, time) => {
      const kind =
        type === 'kill' || type === 'smash' || type === 'landing' ? KINDS[index] : undefined;
      if (!kind) return;
      const { colour, radius } = SPECIES[kind];
      const at = onPlane(x, y);
      const shatter = radius > 1 ? HEAVY_SHATTER : SHATTER;
      const share = 0.3 + 0.7 * explosions.calmAt(at, time);
      debris.shatter(
        at,
        time,
        { ...shatter, count: share * shatter.count },
        this.modelOf(kind).pieces,
      );
      debris.burst(
        at,
        time,
        { matter: 'spark', count: 14 * share, speed: 17, size: 0.07, seconds: 0.5 },
        FAMILY_INKS[colour],
      );
      explosions.flash(at, time, 2.1 * radius, FAMILY_INKS[colour], 0.45);
      if (type === 'kill') explosions.ring(at, time, 2.6 * radius, FAMILY_INKS[colour]);
      explosions.fireball(at, time, radius * (type === 'smash' ? 1.7 : 1.1));
    });
  }

  modelOf(kind: Kind): VoxelModel {
    return this.models.get(kind) as VoxelModel;
  }

  /** Returns its model, for the caller to adjust and `put`. Below a `presence` of 1 it is warping. */
  pose(moment: Moment, alien: Alien, presence: number): VoxelModel {
    const { builder, backing, glows, plumes } = this.context;
    const { kind, role, id, vx, vy } = alien;
    const { time } = moment;
    const model = this.modelOf(kind);
    const { position, rotation, scale } = model;
    const ink = FAMILY_INKS[SPECIES[kind].colour];
    const rearing = role === 'rearing' ? alien.age / REARING_TICKS : 0;
    const isFlying = role !== 'marching' && role !== 'rearing';
    const bank = isFlying ? MathUtils.clamp(vx * 0.04, -0.4, 0.4) * Math.min(1, alien.age / 30) : 0;
    placeOf(moment.frame, alien, position);
    model.beat =
      (time * BUILDS[kind].rate * (isFlying || rearing > 0 ? 2 : 1) + id * 1.7) % (2 * Math.PI);
    // It looks down at the camera, and turns toward the ship.
    rotation.x = 0.027 * alien.y - 0.12 - 0.5 * rearing + (role === 'diving' ? 0.3 : 0);
    rotation.y =
      0.1 +
      0.014 * (moment.state.ships[0].x - 2.4 * alien.x) +
      0.24 * Math.sin(time * 1.5 + id * 0.9) +
      bank;
    rotation.z =
      0.06 * Math.sin(time * 2.2 + id * 1.3) + 0.2 * rearing * Math.sin(time * 18) - bank;
    const squash = 0.035 * Math.sin(model.beat);
    // The top of the field is seen at a slant, so that its rows are closer in the picture.
    scale.set(1 + squash, 1.04 - 0.008 * alien.y - squash, 1).multiplyScalar(1 + 0.2 * rearing);
    model.glow = 1 + 1.6 * rearing;
    if (presence < 1) {
      const away = (1 - presence) ** 2;
      position.z -= WARP_DEPTH * away;
      scale.multiplyScalar(Math.min(1, 4 * presence)).z *= 1 + 9 * away;
      model.glow += 6 * away;
      glows.streak(
        position,
        TAIL.set(0, 0, -4 - 40 * away),
        0.6,
        ink,
        5 * presence * (1 - presence),
      );
    } else if (role === 'diving' || role === 'strafing') {
      onPlane(vx, vy, 0, TAIL).multiplyScalar(-0.3).z -= 1;
      plumes.put(position, TAIL, 0.36, id, ink, 1.3);
      backing.streak(position, TAIL, 0.7, ink, 0.6);
    }
    if (presence === 1 && (!builder.isSimple || rearing > 0)) {
      backing.shadow(position, 2 * SPECIES[kind].radius, 0.6);
      backing.soft(position, 2.2 * SPECIES[kind].radius, ink, 0.1 + 1.5 * rearing);
    }
    return model;
  }
}
