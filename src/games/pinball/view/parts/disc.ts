import { itemAt } from '../../../../sim/data';
import { clamp, TAU } from '../../../../sim/math';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { lathe, torus } from '../../../../render/modelling/solids';
import type { PartView } from './part-view';

/** In radians a second. Any faster, three arms would seem to stand or turn backward at 30 frames a second. */
const FASTEST_SHOWN = 14;
export const DISC_ARMS = 3;

export const DISC: PartView<'disc'> = {
  footprints: (disc) => [{ role: 'print', line: [disc], radius: disc.radius + 2 }],
  build(builder, disc) {
    const { prints, palette, lighting } = builder;
    const { x, y, radius, index } = disc;
    const colour = builder.colourOf(disc);
    prints.circle(disc, radius + 1).fill(prints.radial(disc, radius, palette.pale, palette.ink));
    for (let arm = 0; arm < DISC_ARMS; arm++) {
      const from = (arm * TAU) / DISC_ARMS;
      prints.circle(disc, 0.62 * radius, from, from + 0.9).stroke(colour, 0.3 * radius);
    }
    const face = lathe([radius, 0.4, radius / 2, 0.4, 0, 0.4], 36).translate(x, y, 0);
    const joint = builder.addMoving(
      new MeshBatch().add(prints.project(face).translate(-x, -y, 0), {
        colour: '#ffffff',
        shade: 0.6,
      }),
      disc,
      0,
      'printed',
    );
    const lamp = lighting.lamp(({ state }) =>
      Math.min(1, Math.abs(itemAt(state.discs, index).spin) / FASTEST_SHOWN),
    );
    builder.fixtures.add(
      torus(radius + 1, 1.2).scale(1, 1, 0.5),
      { colour, shade: 0.3, glow: 7, lamp },
      disc,
    );
    let shownTick = -1;
    builder.animate(({ state }) => {
      const { angle, spin } = itemAt(state.discs, index);
      // The state has moved and the clock has not: this is a seek.
      if (builder.elapsed === 0 && state.tick !== shownTick) joint.rotation.z = angle;
      joint.rotation.z += clamp(spin, -FASTEST_SHOWN, FASTEST_SHOWN) * builder.elapsed;
      shownTick = state.tick;
    });
  },
};
