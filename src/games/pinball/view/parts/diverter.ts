import { itemAt } from '../../../../sim/data';
import { DEGREE } from '../../../../sim/math';
import { MeshBatch, neon } from '../../../../render/modelling/mesh-batch';
import { points, wrap } from '../../../../render/modelling/outlines';
import { rod, slab } from '../../../../render/modelling/solids';
import { WALL_RADIUS } from '../../rules/table/cabinet';
import { nut } from '../fittings';
import { ShadowCaster } from '../light/moving-shadows';
import type { PartView } from './part-view';

const HEIGHT = 20;

export const DIVERTER: PartView<'diverter'> = {
  build(builder, part) {
    const { finishes, lighting } = builder;
    const { length } = part;
    const hinge = { x: part.x, y: part.y };
    const [rest, sweep] = [(part.angle + 90) * DEGREE, part.swing * DEGREE];
    const ends = points(0, 0, length + 0.1, 0).map((end) => ({ ...end, radius: WALL_RADIUS }));
    const lamp = lighting.lamp(({ state }) => 0.1 + itemAt(state.diverters, part.index).swing);
    const blade = new MeshBatch()
      .add(slab(wrap(ends), 1, HEIGHT, 1), finishes.brass)
      .add(slab(wrap(ends, -1.2), HEIGHT, HEIGHT + 1), neon(builder.colourOf(part), 2.5, lamp));
    const joint = builder.addMoving(blade, hinge);
    const shadow = builder.shadows.add(new ShadowCaster(WALL_RADIUS, length));
    Object.assign(shadow, hinge, { height: HEIGHT / 2 });
    builder.fixtures.add(rod(WALL_RADIUS + 0.5, 0, HEIGHT + 2), finishes.chrome, hinge);
    nut(builder, hinge, HEIGHT + 2);
    builder.animate(({ state }) => {
      joint.rotation.z = shadow.angle = rest + sweep * itemAt(state.diverters, part.index).swing;
    });
  },
};
