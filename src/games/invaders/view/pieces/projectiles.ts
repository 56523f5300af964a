import { Vector3, type Color } from 'three';
import type { Work } from '../../../../platform/pacing';
import type { Gun } from '../../rules/state';
import { Glows } from '../effects/glows';
import { sculptBolt, sculptBomb } from '../models/props';
import { FAMILY_INKS, INKS } from '../palette';
import { LEAN, onPlane, placeOf } from '../plane';
import { VoxelModel } from '../voxels/model';
import type { PieceContext } from './context';

const CAPACITY = 200;
/** Every bolt has a blue-white head. A weapon's tail has the colour that earns it. */
const BOLTS: Readonly<Record<Gun, { ink: Color; width: number; length: number }>> = {
  single: { ink: INKS.engine, width: 1, length: 1.1 },
  twin: { ink: INKS.engine, width: 0.8, length: 1 },
  piercing: { ink: FAMILY_INKS.orange, width: 0.9, length: 2 },
  spread: { ink: FAMILY_INKS.pink, width: 0.9, length: 0.9 },
  ricochet: { ink: FAMILY_INKS.green, width: 0.9, length: 1 },
  rapid: { ink: FAMILY_INKS.violet, width: 0.8, length: 0.8 },
};

export function* buildProjectiles({ builder, glows, plumes }: PieceContext): Work<void> {
  const bolt = yield* VoxelModel.build(builder, sculptBolt(), {
    capacity: CAPACITY,
    hidden: ['-z'],
  });
  // Bombs and the dark discs behind them come last, so that no burst or score hides one.
  const bomb = yield* VoxelModel.build(builder, sculptBomb(), {
    capacity: CAPACITY,
    hidden: ['-z'],
    isInFront: true,
  });
  const halos = new Glows(builder, 3 * CAPACITY, 'top');
  const tail = new Vector3();
  builder.animate(({ state, frame, time }) => {
    // The rules stand still once a run is over.
    if (state.outcome) return;
    for (const shot of state.shots) {
      const { ink, width, length } = BOLTS[shot.gun];
      const at = placeOf(frame, shot, bolt.position);
      onPlane(shot.vx, shot.vy, 0, tail).setLength(-length * (2 + shot.banks));
      glows.streak(at, tail, 0.36 * width, ink, 1.5);
      bolt.rotation.set(-LEAN, 0, Math.atan2(-shot.vx, shot.vy));
      bolt.scale.set(width, length, width);
      bolt.tint.copy(ink);
      bolt.put();
    }
    for (const each of state.bombs) {
      const at = placeOf(frame, each, bomb.position);
      onPlane(each.vx, each.vy, 0, tail).clampLength(3, 9).multiplyScalar(-0.22);
      plumes.put(at, tail, 0.17, each.id, INKS.bomb, 1.3);
      halos.shadow(at, 0.9, 0.85);
      halos.soft(at, 1, INKS.bomb, 0.9);
      halos.streak(at, tail, 0.5, INKS.bomb, 0.8);
      bomb.rotation.set(0.03 * each.y - 0.15, 0.5 * Math.sin(5 * time + each.id), 0);
      bomb.put();
    }
  });
}
