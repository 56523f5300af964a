// Draws a boss's pieces on its pose, and takes them off again as they are broken or as it dies.
import { Box3, Color, Matrix4, Vector3, type Vector3Tuple } from 'three';
import type { Work } from '../../../../platform/pacing';
import { BOSSES, type BossId } from '../../rules/campaign/bosses';
import { isCampaign } from '../../rules/campaign/state';
import type { DrawContext } from '../draw-context';
import type { Burst } from '../effects/debris';
import { INKS } from '../palette';
import { onPlane } from '../plane';
import type { VoxelModel } from '../voxels/model';
import { hash } from '../voxels/sculpture';
import { BossPose, type PartPose } from './pose';
import { WeakPoints } from './weak-points';

export interface BossLook {
  id: BossId;
  entrance: Vector3Tuple;
  /** The colour of its own lights. */
  colour: Color;
  /** What shatters at its end, and what does when each part is broken. */
  body: VoxelModel;
  housings: readonly VoxelModel[];
  draw(rig: BossRig, pose: BossPose): void;
}

/** A piece that comes off tumbles for this long, and then shatters. */
const FALL_SECONDS = 0.85;
const BURSTS = {
  // The counts of these two are for each metre across.
  link: { matter: 'solid', count: 4, speed: 6, size: 0.4, seconds: 2.5 },
  piece: { matter: 'solid', count: 15, speed: 8, size: 0.5, seconds: 4 },
  part: { matter: 'solid', count: 200, speed: 12, size: 0.42, seconds: 3.5 },
  body: { matter: 'solid', count: 800, speed: 21, size: 0.7, seconds: 6, lift: 3 },
} satisfies Record<string, Burst>;
const LEAK_COUNT = 11;
const AT = new Vector3();
const TAIL = new Vector3();

export class BossRig {
  readonly pose: BossPose;
  private isPresent = false;

  static *build(context: DrawContext, look: BossLook): Work<void> {
    const { builder } = context;
    const rig = new BossRig(context, look);
    const { pose } = rig;
    const weakPoints = yield* WeakPoints.build(context, pose.parts.length, look.colour);
    builder.animate((moment) => {
      const boss = isCampaign(moment.state) ? moment.state.boss : null;
      // After a jump in time it takes up its pose at once.
      const elapsed = rig.isPresent ? builder.elapsed : Infinity;
      rig.isPresent = boss?.design === look.id;
      if (!boss || !rig.isPresent) return;
      pose.update(moment, boss, elapsed);
      look.draw(rig, pose);
      weakPoints.draw(pose);
      if (pose.death > 0) rig.drawLeaks();
    });
    builder.resets.push(() => (rig.isPresent = false));
    builder.onEvent(({ type, x, y, index }, time) => {
      if (!rig.isPresent) return;
      if (type === 'bossDown') rig.explode(time);
      const housing = type === 'partDown' && (look.housings[index] ?? weakPoints.core);
      if (housing) context.debris.shatter(onPlane(x, y), time, BURSTS.part, housing.pieces);
    });
  }

  private constructor(
    private readonly context: DrawContext,
    private readonly look: BossLook,
  ) {
    this.pose = new BossPose(BOSSES[look.id], look.entrance);
  }

  /** Puts a model on the body. It comes off `breaksAt` seconds into the death. */
  putPiece(model: VoxelModel, breaksAt = Infinity, parent: Matrix4 = this.pose.body): void {
    const { pose } = this;
    const { position, rotation } = model;
    const loose = pose.death - breaksAt;
    model.wear = 0.16 * pose.wear * pose.wear + 0.07 * pose.death;
    model.glow *= 1 + 0.45 * pose.charge;
    if (loose > 0) {
      if (this.hasJustPassed(breaksAt))
        this.context.explosions.fireball(AT.copy(position).applyMatrix4(parent), pose.time, 1.5);
      const side = Math.sign(position.x) || 0.3;
      position.x += 3.5 * side * loose;
      position.y += (2.5 - 8 * loose) * loose;
      rotation.z -= 1.3 * loose;
      rotation.x += loose;
      model.glow *= Math.max(0, 1 - loose);
    }
    this.putUntil(model, breaksAt + FALL_SECONDS, BURSTS.piece, parent);
  }

  /** Puts a model on a part, unless that is broken. */
  putHousing(model: VoxelModel, part: PartPose): void {
    if (!part.isWhole) return model.clear();
    model.wear = 0.7 * part.wear;
    model.flash = 0.04 * part.flash;
    model.put(part.matrix);
  }

  /** Puts one link of an arm or a tail, whose position is in the scene. It bursts at `breaksAt`. */
  putLink(model: VoxelModel, breaksAt: number): void {
    model.wear = 0.08 * this.pose.death;
    this.putUntil(model, breaksAt, BURSTS.link);
  }

  /** Fire and smoke, where a part was. */
  burn(at: Vector3, seed: number): void {
    this.context.plumes.fire(AT.copy(at).setZ(at.z + 0.8), TAIL.set(0.3, 2.6, 0), 0.6, seed, 0.3);
  }

  private hasJustPassed(seconds: number): boolean {
    const { death, deathBefore } = this.pose;
    return deathBefore <= seconds && seconds < death && death < seconds + FALL_SECONDS;
  }

  private putUntil(model: VoxelModel, seconds: number, burst: Burst, parent?: Matrix4): void {
    if (this.pose.death <= seconds) return model.put(parent);
    if (this.hasJustPassed(seconds)) this.shatter(model, burst, parent);
    model.clear();
  }

  /** Into voxels where its own are, however it is turned. A larger model makes more. */
  private shatter(model: VoxelModel, burst: Burst, parent = new Matrix4()): void {
    const matrix = new Matrix4()
      .makeRotationFromEuler(model.rotation)
      .scale(model.scale)
      .setPosition(model.position)
      .premultiply(parent);
    const pieces = model.pieces.map(({ offset, colour }) => ({
      colour,
      offset: offset.clone().applyMatrix4(matrix),
    }));
    const bounds = new Box3().setFromPoints(pieces.map(({ offset }) => offset));
    const count = burst.count * bounds.getSize(TAIL).length();
    bounds.getCenter(AT);
    for (const { offset } of pieces) offset.sub(AT);
    this.context.debris.shatter(AT, this.pose.time, { ...burst, count }, pieces);
  }

  /** Shafts of light break out of it one by one. They grow slowly, so the picture does not flash. */
  private drawLeaks(): void {
    const { pose, look } = this;
    const { glows, builder } = this.context;
    pose.onBody(0, 1.6, 1, AT);
    for (let leak = 0; leak < LEAK_COUNT; leak++) {
      const growth = Math.min(1, pose.death - 1 - 0.3 * leak);
      const angle = leak * 2.4 + 0.12 * pose.death;
      TAIL.set(Math.cos(angle), Math.sin(angle), 0).multiplyScalar(growth * (7 + 6 * hash(leak)));
      glows.streak(AT, TAIL, 0.3, leak % 2 ? look.colour : INKS.spark, 1.1 * growth);
    }
    glows.soft(AT, 1 + 0.6 * pose.death, INKS.spark, 0.2 * pose.death);
    builder.lights.add(pose.onBody(0, 0, 4.5, AT), 4, INKS.fire, 0.5 * pose.death);
  }

  private explode(time: number): void {
    const { debris, explosions } = this.context;
    const { pose, look } = this;
    debris.shatter(pose.onBody(0, 1.5, 0, AT), time, BURSTS.body, look.body.pieces);
    explosions.ring(AT, time + 0.2, 11, look.colour, 1.3);
  }
}
