import type { Work } from '../../../../platform/pacing';
import type { DrawContext } from '../draw-context';
import { Glows } from '../effects/glows';
import { Lanes } from '../effects/lanes';
import { Lettering } from '../effects/lettering';
import { sculptHalo } from '../models/props';
import { VoxelModel } from '../voxels/model';

/** What play pieces share, beyond what worlds and bosses have. */
export interface PieceContext extends DrawContext {
  /** Glows and shadows behind the pieces, which set them off from the scenery. */
  backing: Glows;
  lanes: Lanes;
  lettering: Lettering;
  /** A ring of radius 1 that takes a tint. */
  halo: VoxelModel;
}

export type BuildPiece = (context: PieceContext) => Work<void>;

export function* createPieceContext(context: DrawContext): Work<PieceContext> {
  const { builder } = context;
  const halo = yield* VoxelModel.build(builder, sculptHalo(), { capacity: 12, hidden: ['-z'] });
  return {
    ...context,
    halo,
    backing: new Glows(builder, 300, 'backing'),
    lanes: new Lanes(builder),
    lettering: new Lettering(builder),
  };
}
