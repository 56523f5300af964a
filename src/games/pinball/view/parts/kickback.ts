// A ram that lies under the playfield, and jumps out as it fires.
import { DEGREE, TAU } from '../../../../sim/math';
import { MeshBatch, neon } from '../../../../render/modelling/mesh-batch';
import { polar } from '../../../../render/modelling/outlines';
import { lathe, torus } from '../../../../render/modelling/solids';
import type { PartView } from './part-view';

const THROW = 30;
const RADIUS = 10;
/** From upright. */
const LEAN = TAU / 6;

export const KICKBACK: PartView<'kickback'> = {
  footprints: (part) => [{ role: 'print', line: [part], radius: RADIUS }],
  inserts: (part) =>
    [34, 62, 90].map((gap) => ({
      ...polar(part, gap, part.angle * DEGREE + TAU / 4),
      shape: 'arrow',
      size: 11,
      angle: part.angle,
    })),
  build(builder, part) {
    const { lighting, playfield } = builder;
    const { index } = part;
    const colour = builder.colourOf(part);
    const heading = part.angle * DEGREE + TAU / 4;
    const rest = polar(part, -8, heading);
    const lamp = lighting.lamp(
      (moment) =>
        (moment.turn?.kickbacksLit[index] ? 0.6 : 0) + 3 * moment.flash('kickback', 0.8, index),
    );
    playfield.circle(rest, RADIUS).fill(builder.palette.ink);
    builder.fixtures.add(torus(RADIUS, 1, 0.4), neon(colour, 4, lamp), rest);
    lighting.pool(part, { colour, radius: 70, strength: 2, lamp });
    const ram = builder.addMoving(
      new MeshBatch().add(lathe([4, -45, 4, -6, 8, -5, 8, -1, 0, 0]), builder.finishes.chrome),
      rest,
    );
    ram.rotation.set(-LEAN, 0, part.angle * DEGREE);
    builder.animate((moment) => {
      const out = THROW * moment.flash('kickback', 0.6, index) - 8;
      const ahead = out * Math.sin(LEAN);
      ram.position.set(
        rest.x + ahead * Math.cos(heading),
        rest.y + ahead * Math.sin(heading),
        out * Math.cos(LEAN),
      );
    });
  },
};
