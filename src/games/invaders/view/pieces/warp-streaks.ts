import { Vector3 } from 'three';
import type { Work } from '../../../../platform/pacing';
import { INKS } from '../palette';
import { hash } from '../voxels/sculpture';
import type { PieceContext } from './context';

const COUNT = 26;
const SECONDS = 1.5;
/** In metres. They rush from this far behind the play, and fade before they reach it. */
const DEPTH = 120;
const TAIL = new Vector3(0, 0, -26);

/** Lines of light that come out of the sky ahead of each wave. */
export function* buildWarpStreaks({ builder, backing }: PieceContext): Work<void> {
  const at = new Vector3();
  yield builder.animate((moment) => {
    const age = moment.since('warp') / SECONDS;
    for (let index = 0; index < COUNT && age < 1; index++) {
      const along = 2 * age - index / COUNT;
      if (along <= 0 || along >= 1) continue;
      at.set(56 * hash(index) - 28, 10 + 20 * hash(index, 1), -4 - DEPTH * (1 - along) ** 2);
      backing.streak(at, TAIL, 0.22, INKS.shield, 2.6 * Math.sin(Math.PI * along));
    }
  });
}
