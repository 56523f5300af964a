// A coil under glass. Its rings shine with its power, and pulse inward while it holds a ball.
import { itemAt } from '../../../../sim/data';
import { neon } from '../../../../render/modelling/mesh-batch';
import { lathe } from '../../../../render/modelling/solids';
import type { PartView } from './part-view';

/** As shares of its radius. */
const TURNS = [0.42, 0.52, 0.62, 0.72];
const RINGS = [0.88, 0.3];

export const MAGNET: PartView<'magnet'> = {
  footprints: (magnet) => [{ role: 'print', line: [magnet], radius: magnet.radius + 2 }],
  build(builder, magnet) {
    const { fixtures, lighting, playfield, palette } = builder;
    const { radius, index } = magnet;
    const colour = builder.colourOf(magnet);
    playfield.circle(magnet, radius).fill('#0a1018');
    for (const share of TURNS)
      playfield
        .circle(magnet, share * radius)
        .stroke('#b8502c', 0.07 * radius)
        .stroke('#ffa860', 0.03 * radius);
    playfield.circle(magnet, radius).stroke(palette.pale, 1.2);
    playfield.circle(magnet, 0.2 * radius).fill('#48484c');
    for (const [ring, share] of RINGS.entries()) {
      const lamp = lighting.lamp((moment) => {
        const { power, held } = itemAt(moment.state.magnets, index);
        const pulse = held ? moment.chase(ring / 3, 2) : 0;
        return 0.06 + 0.7 * power + pulse + moment.flash('magnetThrow', 0.5, index);
      });
      fixtures.add(
        lathe([share * radius + 1.2, 0.3, share * radius - 1.2, 0.3], 32),
        neon(colour, 4, lamp),
        magnet,
      );
      lighting.pool(magnet, { colour, radius: radius * (1 + 2 * share), strength: 0.9, lamp });
    }
  },
};
