// A bumper is a small furnace: a fire behind bars, under an iron hood with a stack.
import { TAU } from '../../../../../sim/math';
import { MeshBatch } from '../../../../../render/modelling/mesh-batch';
import { angleOf, ORIGIN, regular, star } from '../../../../../render/modelling/outlines';
import { block } from '../../../../../render/modelling/shapes';
import { lathe, torus } from '../../../../../render/modelling/solids';
import type { PartOf } from '../../../rules/table/build';
import type { SceneBuilder } from '../../../view/scene-builder';
import { hot, MOLTEN, rivet } from '../hardware';
import { BRASS, EMBER, INK, IRON, RED_LEAD, SOOT, STEEL } from '../palette';

const HOOD_HEIGHT = 31;
const STACK_HEIGHT = 18;

export function buildBumper(builder: SceneBuilder, bumper: PartOf<'bumper'>): void {
  const { fixtures, lighting, playfield } = builder;
  const { radius, index } = bumper;
  const [core, stack] = [0.56 * radius, 0.46 * radius];
  const colour = builder.colourOf(bumper);
  const lamp = lighting.lamp(
    (moment) =>
      0.4 + 0.08 * moment.chase(bumper.x / 170, 0.7) + moment.flash('bumper', 0.35, index),
  );
  playfield
    .polygon(star(bumper, radius + 16, radius + 5, 14))
    .stroke(INK, 2)
    .fill(EMBER);
  playfield.circle(bumper, radius + 4).fill('#1a0c08');
  fixtures.add(lathe([radius, 0, radius - 1, 2.5, core, 6.5]), RED_LEAD, bumper);
  for (const at of regular(ORIGIN, core + 2.5, 10))
    fixtures.add(
      block(2.6, 3, HOOD_HEIGHT).rotateZ(angleOf(ORIGIN, at)).translate(at.x, at.y, 0),
      SOOT,
      bumper,
    );
  lighting.bulb(bumper, 0.4);
  lighting.pool(bumper, { colour, radius: radius + 84, strength: 3.5, lamp });
  lighting.glare(bumper, HOOD_HEIGHT + STACK_HEIGHT, { colour, radius: 30, strength: 1.1, lamp });

  const rim = radius + 2.5;
  // prettier-ignore
  const profile = [core, -1, rim, -1, rim, 2, 0.84 * rim, 6.5, stack + 2, 10, stack, 12, stack, STACK_HEIGHT];
  const hoodParts = new MeshBatch()
    .add(lathe(profile), { ...IRON, colour: '#a8a4a0', metalness: 0.75, roughness: 0.2 })
    .add(torus(rim, 2, 1), BRASS)
    .add(torus(stack, 1.8, STACK_HEIGHT), BRASS);
  for (const at of regular(ORIGIN, 0.84 * rim, 12)) hoodParts.add(rivet(1.7), BRASS, at, 6.2);
  const fireParts = new MeshBatch()
    .add(lathe([core, -HOOD_HEIGHT, core, 0], 12), hot(2, lamp))
    .add(lathe([stack, STACK_HEIGHT, 0, STACK_HEIGHT + 1], 12), hot(2.2, lamp));
  const hood = builder.addMoving(hoodParts, bumper, HOOD_HEIGHT);
  const fire = builder.addShaded(fireParts, bumper, HOOD_HEIGHT, MOLTEN);
  const ring = builder.addMoving(
    new MeshBatch().add(lathe([core + 4, 14, radius, 18, radius - 1, 20, core + 4, 19]), STEEL),
    bumper,
  );
  hood.rotation.z = TAU / 24;
  builder.castAtRest(hoodParts, hood);
  builder.animate((moment) => {
    ring.position.z = -12 * moment.flash('bumper', 0.2, index);
    hood.position.z = fire.position.z = HOOD_HEIGHT + 5 * moment.wobble('bumper', 0.35, 6, index);
  });
}
