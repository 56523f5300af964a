import { Group, type Object3D, type Vector3Like } from 'three';
import { TAU } from '../../sim/math';

/** `pitch` tips it toward the turned camera, in radians, where it is positive. */
interface TurnedPlace extends Vector3Like {
  scale: number;
  pitch: number;
}

/**
 * Scenery that must be read, such as a scoreboard, with a second place for a turned field. While the
 * camera flies round, it shrinks out of one place and grows into the other.
 */
export class TurningScenery {
  readonly group = new Group();

  /** `parts` are built in their usual place, whose middle is `usual`. */
  constructor(
    parts: readonly Object3D[],
    private readonly usual: Vector3Like,
    private readonly turned: TurnedPlace,
  ) {
    const centred = new Group().add(...parts);
    centred.position.sub(usual);
    this.group.add(centred).rotation.order = 'ZYX';
    this.place(0);
  }

  /** `turn` is the rig's. */
  place(turn: number): void {
    const { group, turned } = this;
    const isTurned = turn > 0.5;
    group.position.copy(isTurned ? turned : this.usual);
    group.rotation.set(isTurned ? turned.pitch : 0, 0, isTurned ? -TAU / 4 : 0);
    group.scale.setScalar(Math.abs(1 - 2 * turn) * (isTurned ? turned.scale : 1));
  }
}
