import type { Work } from '../../../../../platform/pacing';
import { WEAPONS } from '../../../rules/campaign/capsules';
import type { CampaignState } from '../../../rules/campaign/state';
import { COLOURS } from '../../../rules/kinds';
import { sculptCapsule } from '../../models/props';
import { FAMILY_INKS, INKS } from '../../palette';
import { placeOf } from '../../plane';
import { VoxelModel } from '../../voxels/model';
import type { PieceContext } from '../context';
import { pickupScale } from '../pickups';

const NAMES = new Map(COLOURS.map((colour) => [colour, WEAPONS[colour].toUpperCase()]));

export function* buildCapsules({ builder, glows, halo, lettering }: PieceContext): Work<void> {
  const model = yield* VoxelModel.build(builder, sculptCapsule(), {
    capacity: 4,
    isOverDebris: true,
  });
  builder.animateFor<CampaignState>((moment) => {
    for (const capsule of moment.state.capsules) {
      const ink = FAMILY_INKS[capsule.colour];
      const scale = pickupScale(moment, capsule.left);
      const at = placeOf(moment.frame, capsule);
      model.position.copy(at);
      model.rotation.set(0, 0.5 * Math.sin(2 * moment.time), 0.6);
      model.scale.setScalar(scale);
      model.tint.copy(ink);
      model.put();
      // The blue ring says that it is friendly, whatever its colour.
      halo.position.copy(at);
      halo.rotation.z = -2 * moment.time;
      halo.scale.setScalar(scale);
      halo.tint.copy(INKS.friendly);
      halo.put();
      glows.soft(at, 1.8, ink, 0.25);
      at.y += 1.45;
      lettering.write(NAMES.get(capsule.colour) ?? '', at, 0.7, INKS.white, 1);
    }
  });
}
