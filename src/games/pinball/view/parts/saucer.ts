import { angleOf, ORIGIN } from '../../../../render/modelling/outlines';
import { lathe, torus } from '../../../../render/modelling/solids';
import { heldBall, SAUCER_RADIUS } from '../../rules/parts/saucer';
import { arrowsTo, type PartView } from './part-view';

export const SAUCER: PartView<'saucer'> = {
  footprints: (saucer) => [{ role: 'print', line: [saucer], radius: SAUCER_RADIUS + 4 }],
  inserts: (saucer) => arrowsTo(saucer, angleOf(ORIGIN, saucer)),
  build(builder, saucer) {
    const { playfield, lighting, fixtures, table } = builder;
    const colour = builder.colourOf(saucer);
    const hole = table.saucers[saucer.index];
    const lamp = lighting.lamp((moment) =>
      heldBall(moment.state, hole) ? 1.6 : 0.3 + 0.2 * moment.pulse(0.8),
    );
    playfield.circle(saucer, SAUCER_RADIUS + 4).fill(builder.palette.ink);
    // Unlit, so that it stays a hole under any lamp.
    fixtures.add(
      lathe([SAUCER_RADIUS - 1, 0.9, 0, 0.4]),
      { colour: '#000000', roughness: 1 },
      saucer,
    );
    fixtures.add(torus(SAUCER_RADIUS - 1, 1.3, 0.6), builder.finishes.wire, saucer);
    fixtures.add(torus(SAUCER_RADIUS + 2, 1, 0.2), { colour, shade: 0.3, glow: 10, lamp }, saucer);
    lighting.pool(saucer, { colour, radius: 80, strength: 2.5, lamp });
  },
};
