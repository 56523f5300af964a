import { MathUtils, Vector3 } from 'three';
import type { Work } from '../../../../../platform/pacing';
import { TICK_SECONDS, ticks } from '../../../../../sim/time';
import { HOT_TICKS } from '../../../rules/campaign/kills';
import type { CampaignState } from '../../../rules/campaign/state';
import { WRECK_TICKS } from '../../../rules/campaign/wrecks';
import { SPECIES } from '../../../rules/kinds';
import { sculptBoulder, sculptHulk } from '../../models/wrecks';
import { FAMILY_INKS, INKS } from '../../palette';
import { onPlane, placeOf } from '../../plane';
import { VoxelModel } from '../../voxels/model';
import type { PieceContext } from '../context';

const OPTIONS = { capacity: 64, key: 1.25, isOverDebris: true };
const COOLING_TICKS = ticks(0.15);
const BURNING_TICKS = ticks(1.2);

export function* buildWrecks({ builder, backing, plumes }: PieceContext): Work<void> {
  const hulk = yield* VoxelModel.build(builder, sculptHulk(), OPTIONS);
  const boulder = yield* VoxelModel.build(builder, sculptBoulder(), OPTIONS);
  const [tail, root] = [new Vector3(), new Vector3()];
  builder.animateFor<CampaignState>(({ state, frame }) => {
    if (state.outcome) return;
    for (const wreck of state.wrecks) {
      const { kind, radius, age, id, combo } = wreck;
      const model = kind ? hulk : boulder;
      const at = placeOf(frame, wreck, model.position);
      const heat = 1 - MathUtils.smoothstep(age, HOT_TICKS - COOLING_TICKS, HOT_TICKS);
      const burnt = MathUtils.smoothstep(age, WRECK_TICKS - BURNING_TICKS, WRECK_TICKS);
      const turn = ((age + frame.blend) * TICK_SECONDS * (id % 2 ? 1.6 : -1.6)) / radius;
      onPlane(wreck.vx, wreck.vy, 0, tail).multiplyScalar(-0.36).clampLength(0, 3.2).y += 1.5;
      root.copy(at).z -= radius;
      plumes.fire(root, tail, 0.36 + 0.45 * radius, id, 0.08 - 0.08 * heat);
      backing.soft(at, radius * (2.4 + 0.2 * combo), INKS.fire, 0.25 + 0.5 * heat + 0.03 * combo);
      builder.lights.add(root, 2 + radius, INKS.fire, 1.2);
      model.rotation.set(0.2 + 0.4 * Math.sin(turn * 0.7), 0.55 * Math.sin(turn * 0.45 + id), turn);
      model.scale.setScalar(radius * (1 - 0.6 * burnt));
      if (kind) model.tint.copy(FAMILY_INKS[SPECIES[kind].colour]);
      model.flash = 0.45 * heat;
      model.wear = burnt;
      model.put();
    }
  });
}
