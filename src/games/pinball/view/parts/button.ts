// A white star in a lens, flush with the playfield. It sinks and lights up under a ball.
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, star } from '../../../../render/modelling/outlines';
import { lathe, slab } from '../../../../render/modelling/solids';
import { BUTTON_RADIUS } from '../../rules/parts/button';
import type { PartOf } from '../../rules/table/build';
import { extraPart } from '../extra-parts';
import { levelOf } from '../insert-levels';
import { buildLens } from '../lens';
import type { PartView } from './part-view';

const TRAVEL = 1.4;

export const BUTTON: PartView<'button'> = {
  footprints: (button) => [{ role: 'print', line: [button], radius: BUTTON_RADIUS + 1 }],
  build(builder, button) {
    const { x, y, id, index } = button;
    const insert = extraPart({ kind: 'insert', x, y }) as PartOf<'insert'>;
    buildLens(
      builder,
      { x, y, shape: 'round', size: BUTTON_RADIUS, colour: builder.colourOf(button) },
      levelOf(builder.table, { ...insert, shows: id }),
    );
    const { bat } = builder.finishes;
    const parts = new MeshBatch()
      .add(slab(star(ORIGIN, BUTTON_RADIUS - 1.5, 3.2, 6), 0, 2), bat)
      .add(lathe([3, 2, 2, 3.2, 0, 3.6], 8), bat);
    const joint = builder.addMoving(parts, button);
    builder.animate((moment) => {
      joint.position.z = -TRAVEL * moment.flash('button', 0.3, index);
    });
  },
};
