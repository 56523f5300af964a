import type { BufferGeometry } from 'three';
import { TAU } from '../../../../sim/math';
import { around } from '../../../../render/modelling/canvas-painter';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { regular } from '../../../../render/modelling/outlines';
import { lathe, rod } from '../../../../render/modelling/solids';
import type { PartOf } from '../../rules/table/build';
import { fillWithText } from '../lettering';
import type { SceneBuilder } from '../scene-builder';
import type { PartView } from './part-view';

const RING_DROP = 12;
const CAP_HEIGHT = 29;
const SIDES = 24;

export const BUMPER: PartView<'bumper'> = {
  footprints: (bumper) => [
    { role: 'solid', line: [bumper], radius: bumper.radius },
    { role: 'print', line: [bumper], radius: bumper.radius + 11 },
  ],
  build(builder, bumper) {
    const { fixtures, lighting, playfield, finishes, palette } = builder;
    const { radius, index } = bumper;
    const body = radius * 0.58;
    const colour = builder.colourOf(bumper);
    const phase = bumper.x / 170 + bumper.y / 400;
    const lamp = lighting.lamp(
      (moment) => 0.4 + 0.14 * moment.chase(phase, 0.7) + 2.2 * moment.flash('bumper', 0.3, index),
    );
    const dash = (TAU * (radius + 6)) / 24;
    playfield
      .circle(bumper, radius + 10)
      .fill(palette.ink)
      .stroke(colour, 1.2);
    playfield.circle(bumper, radius + 6).stroke(palette.prize, 4, [dash, dash]);
    fixtures.add(
      lathe([radius, 0, radius - 1, 2, body, 5.5], SIDES),
      { colour, shade: 0.7 },
      bumper,
    );
    fixtures.add(rod(body, 4, CAP_HEIGHT, 16), { colour, shade: 0.2, glow: 12, lamp }, bumper);
    for (const at of regular(bumper, radius - 4, 2))
      fixtures.add(rod(1.1, 0, CAP_HEIGHT, 5), finishes.chrome, at);
    lighting.bulb(bumper, 0.45);
    lighting.pool(bumper, { colour, radius: radius + 84, strength: 3.5, lamp });
    lighting.glare(bumper, CAP_HEIGHT + 12, { colour, radius: 40, strength: 1.2, lamp });

    const ringProfile = [body, 14, radius - 1, 18.5, radius, 20.5, radius - 2, 22, body, 19];
    const ring = builder.addMoving(
      new MeshBatch().add(lathe(ringProfile, SIDES), finishes.chrome),
      bumper,
    );
    const capParts = buildCap(builder, bumper, colour, lamp);
    const cap = builder.addMoving(capParts, bumper, CAP_HEIGHT, 'printed');
    builder.castAtRest(capParts, cap);
    builder.animate((moment) => {
      const squash = moment.wobble('bumper', 0.35, 6, index);
      ring.position.z = -RING_DROP * moment.flash('bumper', 0.2, index);
      cap.scale.set(1 + 0.16 * squash, 1 + 0.16 * squash, 1 - 0.4 * squash);
      cap.position.z = CAP_HEIGHT - 4 * squash;
    });
  },
};

function buildCap(
  { prints, finishes }: SceneBuilder,
  bumper: PartOf<'bumper'>,
  colour: string,
  lamp: number,
): MeshBatch {
  const { radius, x, y } = bumper;
  const dash = (TAU * radius * 0.8) / 32;
  prints
    .circle(bumper, radius + 2)
    .fill(prints.radial(bumper, radius, '#ffffff', colour, colour, colour));
  prints.circle(bumper, radius * 0.8).stroke('#000000bb', radius * 0.17, [dash, dash]);
  prints.circle(bumper, radius * 0.62).stroke('#000000cc', 1.3);
  fillWithText(prints, String(bumper.score), around(bumper, radius, radius * 1.1), {
    colour: '#000000',
    stretch: 1.15,
  });

  const printedOn = (geometry: BufferGeometry): BufferGeometry =>
    prints.project(geometry.translate(x, y, 0)).translate(-x, -y, 0);
  const dome = lathe(
    [radius - 1, 3, radius * 0.84, 7, radius * 0.58, 10, radius * 0.27, 11.6, 0, 12],
    SIDES,
  );
  const brim = lathe(
    [radius / 2, -1, radius, 0, radius + 1.5, 2, radius + 0.5, 4, radius - 2, 4.2],
    SIDES,
  );
  return new MeshBatch()
    .add(printedOn(dome), { colour: '#ffffff', shade: 0.2, roughness: 0.1, glow: 13, lamp })
    .add(printedOn(brim), finishes.chrome);
}
