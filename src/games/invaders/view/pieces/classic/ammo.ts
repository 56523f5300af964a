// Crates, and the cross over a gun that has run dry.
import type { Work } from '../../../../../platform/pacing';
import type { ClassicState } from '../../../rules/classic/state';
import { SHIP } from '../../../rules/field';
import { WAIT_TICKS } from '../../../rules/pickups';
import { sculptCrate, sculptCross, sculptParachute } from '../../models/props';
import { INKS } from '../../palette';
import { onPlane, placeOf } from '../../plane';
import { VoxelModel } from '../../voxels/model';
import type { PieceContext } from '../context';
import { pickupScale } from '../pickups';

const OPTIONS = { capacity: 64, isOverDebris: true };

export function* buildAmmo({ builder, glows }: PieceContext): Work<void> {
  const box = yield* VoxelModel.build(builder, sculptCrate(), OPTIONS);
  const parachute = yield* VoxelModel.build(builder, sculptParachute(), OPTIONS);
  const cross = yield* VoxelModel.build(builder, sculptCross());
  builder.animateFor<ClassicState>((moment) => {
    const { state, frame, time } = moment;
    const size = state.gear.hasBigCrates ? 1.2 : 1;
    for (const crate of state.crates) {
      const swing = 0.2 * Math.sin(time * 3 + crate.id);
      parachute.position.copy(placeOf(frame, crate, box.position));
      glows.soft(box.position, 1.6, INKS.friendly, crate.isSupply ? 0.4 : 0.2);
      box.rotation.set(0.15, 0.35 + swing, swing);
      box.scale.setScalar(size * pickupScale(moment, crate.left));
      box.put();
      // It folds away once the crate is down.
      parachute.scale.setScalar(size * Math.max(0, 1 - (1 - crate.left / WAIT_TICKS) * 14));
      parachute.rotation.z = swing;
      parachute.put();
    }
    if (state.ammo > 0 || state.outcome) return;
    placeOf(frame, state.ships[0], cross.position).add(onPlane(0, SHIP.nose + 0.6));
    cross.tint.copy(INKS.amber);
    cross.scale.setScalar(1 + 0.4 * moment.flash('empty', 0.2));
    cross.put();
  });
}
