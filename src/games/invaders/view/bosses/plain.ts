import { itemAt } from '../../../../sim/data';
import { BOSSES, type BossId } from '../../rules/campaign/bosses';
import { isCampaign } from '../../rules/campaign/state';
import type { BuildPart } from '../draw-context';
import { onPlane, placeOf } from '../plane';
import { VoxelModel } from '../voxels/model';
import { Sculpture } from '../voxels/sculpture';

/** A ball for each part. */
export function plainBoss(id: BossId): BuildPart {
  return function* ({ builder, debris }) {
    const sculpture = new Sculpture(0.2).ball([0, 0, 0], 1, { colour: '#ff8408', glow: 1 });
    const ball = yield* VoxelModel.build(builder, sculpture, { capacity: 8 });
    builder.animate((moment) => {
      const boss = isCampaign(moment.state) ? moment.state.boss : null;
      if (boss?.design !== id) return;
      for (const [index, part] of boss.parts.entries()) {
        if (part.health === 0) continue;
        placeOf(moment.frame, part, ball.position);
        ball.scale.setScalar(itemAt(BOSSES[id].parts, index).radius);
        ball.wear = 1 - part.health / part.fullHealth;
        ball.flash = moment.flash('dent', 0.15, index);
        ball.put();
      }
    });
    builder.onEvent(({ type, x, y }, time) => {
      const burst = { matter: 'solid', count: 200, speed: 12, size: 0.36, seconds: 4 } as const;
      if (type === 'partDown') debris.shatter(onPlane(x, y), time, burst, ball.pieces);
    });
  };
}
