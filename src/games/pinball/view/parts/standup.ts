import { ORIGIN, regular } from '../../../../render/modelling/outlines';
import { stateLevelOf } from '../insert-levels';
import type { PartView } from './part-view';
import { buildTarget, targetFootprints, targetInserts } from './target';

export const STANDUP: PartView<'standup'> = {
  footprints: targetFootprints,
  inserts: targetInserts,
  build(builder, target, theme) {
    const stateLevel = stateLevelOf(builder.table, target.id);
    const lamp = builder.lighting.lamp(
      (moment) => 0.12 + (stateLevel?.(moment) ?? 0) + 2 * moment.made(target.id, 0.3),
    );
    const finish = { colour: builder.colourOf(target), shade: 0.22, glow: 6, lamp };
    const joint = buildTarget(
      builder,
      target,
      finish,
      theme.emblems?.standup ?? regular(ORIGIN, 3.6, 16),
      true,
    );
    builder.animate((moment) => {
      joint.rotation.x = -0.35 * moment.wobble('standup', 0.4, 10, target.index);
    });
  },
};
