import { MathUtils } from 'three';
import type { Work } from '../../../../../platform/pacing';
import type { ClassicState } from '../../../rules/classic/state';
import { WARP_TICKS } from '../../../rules/classic/waves';
import { CLASSIC_KINDS } from '../../../rules/kinds';
import { hash } from '../../voxels/sculpture';
import type { PieceContext } from '../context';
import { Swarm } from '../swarm';

/** Each alien takes this share of the wave's warp, and starts at its own time. */
const WARP_SHARE = 0.55;

export function* buildFleet(context: PieceContext): Work<void> {
  const swarm = yield* Swarm.build(context, CLASSIC_KINDS);
  context.builder.animateFor<ClassicState>((moment) => {
    const { aliens, warpLeft } = moment.state;
    const step = 0.07 * moment.flash('beat', 0.2) + 0.14 * moment.flash('drop', 0.4);
    for (const alien of aliens) {
      const presence =
        warpLeft === 0
          ? 1
          : MathUtils.clamp(
              (1 - warpLeft / WARP_TICKS - (1 - WARP_SHARE) * hash(alien.id)) / WARP_SHARE,
              0,
              1,
            );
      const model = swarm.pose(moment, alien, presence);
      model.scale.y *= 1 - step;
      model.put();
    }
  });
}
