// A coil under glass. Its rings shine with its power, and pulse inward while it holds a ball.
import { itemAt } from '../../../../sim/data';
import { neon } from '../../../../render/modelling/mesh-batch';
import { lathe, torus } from '../../../../render/modelling/solids';
import type { PartView } from './part-view';

const WINDING = { colour: '#f0843c', metalness: 0.55, roughness: 0.3 };
/** As shares of its radius. */
const TURNS = [0.42, 0.52, 0.62, 0.72];
const RINGS = [0.88, 0.3];

export const MAGNET: PartView<'magnet'> = {
  footprints: (magnet) => [{ role: 'print', line: [magnet], radius: magnet.radius + 2 }],
  build(builder, magnet) {
    const { fixtures, lighting, playfield, finishes } = builder;
    const { radius, index } = magnet;
    const colour = builder.colourOf(magnet);
    playfield.circle(magnet, radius).fill('#0a1018');
    // Flattened, since the ball rolls over them.
    for (const share of TURNS)
      fixtures.add(torus(share * radius, 0.04 * radius).scale(1, 1, 0.4), WINDING, magnet);
    fixtures.add(torus(radius, 1.3).scale(1, 1, 0.4), finishes.wire, magnet);
    fixtures.add(lathe([0.24 * radius, 0, 0.2 * radius, 0.5, 0, 0.5]), finishes.steel, magnet);
    for (const [ring, share] of RINGS.entries()) {
      const lamp = lighting.lamp((moment) => {
        const { power, held } = itemAt(moment.state.magnets, index);
        const pulse = held ? moment.chase(ring / 3, 2) : 0;
        return 0.06 + 0.7 * power + pulse + moment.flash('magnetThrow', 0.5, index);
      });
      fixtures.add(torus(share * radius, 1.2).scale(1, 1, 0.4), neon(colour, 4, lamp), magnet);
      lighting.pool(magnet, { colour, radius: radius * (1 + 2 * share), strength: 2, lamp });
    }
  },
};
