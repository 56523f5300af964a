// Builds a table so that each of its parts hangs on an anchor, and can be moved or hidden without building again.
import { Object3D, type Mesh, type ShaderMaterial } from 'three';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { MovingParts } from '../../../../render/modelling/moving-parts';
import type { PlacedPart } from '../../rules/table/build';
import type { Moment } from '../../view/moment';
import { SceneBuilder } from '../../view/scene-builder';

/** It is still one draw: each anchor's share of it is a joint. */
class AnchoredBatch extends MeshBatch {
  readonly moving = new MovingParts();
  private claimed = 0;

  /** Gives the anchor all that has been added since the last call. Without one, that stays where it is. */
  claim(anchor?: Object3D): void {
    if (this.claimed === this.parts.length) return;
    const share = new MeshBatch();
    share.parts.push(...this.parts.slice(this.claimed));
    this.claimed = this.parts.length;
    const joint = this.moving.add(share);
    anchor?.add(joint);
  }

  override mesh(material: ShaderMaterial): Mesh {
    this.claim();
    return this.moving.mesh(material);
  }
}

export class AnchoredBuilder extends SceneBuilder {
  override readonly fixtures = new AnchoredBatch();
  override readonly plastics = new AnchoredBatch();
  override readonly lenses = new AnchoredBatch();
  override readonly troughs = new AnchoredBatch();
  readonly anchors = new Map<PlacedPart, Object3D>();
  private readonly batches = [this.fixtures, this.plastics, this.lenses, this.troughs];
  private anchor: Object3D | undefined;

  override addPart(part: PlacedPart, build: () => void): void {
    if (part.isFixed) return build();
    for (const batch of this.batches) batch.claim();
    this.anchors.set(part, (this.anchor = new Object3D()));
    build();
    for (const batch of this.batches) batch.claim(this.anchor);
    this.anchor = undefined;
  }

  override addMoving(...given: Parameters<SceneBuilder['addMoving']>): Object3D {
    return this.hung(super.addMoving(...given));
  }

  override addShaded(...given: Parameters<SceneBuilder['addShaded']>): Object3D {
    return this.hung(super.addShaded(...given));
  }

  override update(moment: Moment): void {
    super.update(moment);
    for (const { moving } of this.batches) moving.update();
  }

  private hung(joint: Object3D): Object3D {
    this.anchor?.add(joint);
    return joint;
  }
}
