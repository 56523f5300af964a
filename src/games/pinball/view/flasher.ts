// A coloured dome that flashes, and lights up all that is around it.
import { lathe } from '../../../render/modelling/solids';
import type { PartOf } from '../rules/table/build';
import { DECK_HEIGHT } from './dimensions';
import type { SceneBuilder } from './scene-builder';

const DOME = [10, 2, 10, 7, 9.2, 8, 10, 9, 9.6, 13, 7.6, 17.5, 3.6, 20, 0, 20.6];

export function buildFlasher(builder: SceneBuilder, toy: PartOf<'toy'>): void {
  const { fixtures, lighting } = builder;
  const colour = builder.colourOf(toy);
  // Where a ball can roll it lies flush, like a lens.
  const [height, squash] = builder.layout.isCovered(toy) ? [DECK_HEIGHT, 1] : [0, 0.06];
  const lamp = lighting.lamp((moment) => {
    const hit = toy.shows ? moment.made(toy.shows, 0.9) : 0.4 * moment.flash('bumper', 0.5);
    return 0.05 + hit + moment.show.strength * moment.chase(toy.x / 430, 1.5);
  });
  fixtures.add(
    lathe([13, 0, 13, 2.6, 10, 3.4]).scale(1, 1, squash),
    builder.finishes.chrome,
    toy,
    height,
  );
  fixtures.add(
    lathe(DOME).scale(1, 1, squash),
    { colour, shade: 0.4, glow: 7, roughness: 0.1, lamp },
    toy,
    height,
  );
  lighting.pool(toy, { colour, radius: 190, strength: 3.5, lamp });
  lighting.glare(toy, height + 13 * squash, { colour, radius: 40, strength: 2, lamp });
}
