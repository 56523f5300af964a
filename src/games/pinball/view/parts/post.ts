import { rod, torus } from '../../../../render/modelling/solids';
import { nut, post } from '../fittings';
import type { PartView } from './part-view';

const HEIGHT = 21;

export const POST: PartView<'post'> = {
  footprints: (part) => [{ role: 'solid', line: [part], radius: part.radius }],
  build(builder, part) {
    const { fixtures, finishes } = builder;
    const { radius } = part;
    if (part.material === 'steel') fixtures.add(rod(radius, 0, HEIGHT, 20), finishes.chrome, part);
    else {
      post(builder, part, builder.colourOf(part), HEIGHT, radius - 0.5);
      fixtures.add(torus(radius - 2, 2.2, 12), finishes.rubber, part);
    }
    nut(builder, part, HEIGHT);
  },
};
