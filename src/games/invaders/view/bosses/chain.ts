import { Vector3 } from 'three';
import type { VoxelModel } from '../voxels/model';
import type { BossPose, PartPose } from './pose';
import type { BossRig } from './rig';

const LINK = new Vector3();

/** A line of links from the body to a part, or to nothing. */
export class Chain {
  readonly from = new Vector3();
  readonly to = new Vector3();
  /** How far its middle is from the straight line, and how far a wave moves it sideways. */
  readonly bow = new Vector3();
  wave = 0;
  /** The links' scale at each end. */
  firstScale = 1;
  lastScale = 1;
  brightness = 1;

  /** A link is modelled along y. Only the first `shown` of `count` are put. */
  draw(rig: BossRig, link: VoxelModel, count: number, shown: number, breaksAt: number): void {
    for (let index = 0; index < shown; index++) {
      const along = (index + 0.5) / count;
      this.placeAt(rig.pose, along, link.position);
      this.placeAt(rig.pose, along + 0.02, LINK).sub(link.position);
      link.rotation.set(0.22, 0, Math.atan2(LINK.x, -LINK.y));
      link.scale.setScalar(this.firstScale + (this.lastScale - this.firstScale) * along);
      link.brightness = this.brightness;
      link.glow = this.brightness * (0.75 + 0.45 * Math.sin(rig.pose.time * 4 - index * 0.9));
      rig.putLink(link, breaksAt - along);
    }
  }

  /** The same, to a part. A burning stump of `stump` links is left when that is broken. */
  drawTo(
    rig: BossRig,
    part: PartPose,
    link: VoxelModel,
    count: number,
    stump: number,
    breaksAt: number,
  ): void {
    this.to.copy(part.place).z -= 0.7;
    this.draw(rig, link, count, part.isWhole ? count : stump, breaksAt);
    if (!part.isWhole && rig.pose.death < breaksAt - 1)
      rig.burn(this.placeAt(rig.pose, stump / count, LINK), breaksAt);
  }

  private placeAt({ time, pain }: BossPose, along: number, into: Vector3): Vector3 {
    const slack = 4 * along * (1 - along);
    into.lerpVectors(this.from, this.to, along).addScaledVector(this.bow, slack);
    into.x += this.wave * (1 + pain) * slack * Math.sin(time * 2.2 - along * 7 + this.from.x);
    return into;
  }
}
