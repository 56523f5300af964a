import type { Object3D } from 'three';
import { distance } from '../../../../sim/math';
import { angleOf, ORIGIN, star } from '../../../../render/modelling/outlines';
import { TARGET_RADIUS } from '../../rules/parts/target';
import type { PartOf } from '../../rules/table/build';
import { lineOf } from '../../rules/table/fields';
import { ShadowCaster } from '../light/moving-shadows';
import type { SceneBuilder } from '../scene-builder';
import type { PartView } from './part-view';
import { buildTarget, TARGET_HEIGHT, targetFootprints, targetInserts } from './target';

/** In its own heights a second. */
const SPEED = 11;

export const DROP_TARGET: PartView<'drop-target'> = {
  footprints: targetFootprints,
  inserts: targetInserts,
  build(builder, target, theme) {
    const finish = { colour: builder.colourOf(target), shade: 0.7, glow: 0.1 };
    const joint = buildTarget(
      builder,
      target,
      finish,
      theme.emblems?.drop ?? star(ORIGIN, 7.5, 3.2, 5),
      false,
    );
    dropWithState(builder, target, joint);
  },
};

/** Gives a target's model its slot and its shadow, and sinks it while it is down. */
export function dropWithState(
  builder: SceneBuilder,
  target: PartOf<'drop-target'>,
  joint: Object3D,
): void {
  const { from, to } = lineOf(target);
  const shadow = builder.shadows.add(new ShadowCaster(TARGET_RADIUS, distance(from, to)));
  Object.assign(shadow, from, { angle: angleOf(from, to) });
  builder.playfield.line([from, to]).stroke('#000000', 7);
  let risen = 1;
  builder.animate(({ state }) => {
    // A picture that stands still, as after a seek, shows the state at once.
    const step = builder.elapsed > 0 ? SPEED * builder.elapsed : 1;
    risen = state.dropTargetsDown[target.index]
      ? Math.max(0, risen - step)
      : Math.min(1, risen + step);
    joint.position.z = (risen - 1) * (TARGET_HEIGHT - 0.5);
    shadow.height = 8 * risen;
  });
}
