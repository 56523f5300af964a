import type { BufferGeometry } from 'three';
import { itemAt } from '../../../sim/data';
import { TAU } from '../../../sim/math';
import { regular } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { rod, lathe } from '../../../render/modelling/solids';
import { BUMPERS } from '../rules/table/layout';
import { BUMPER_COLOURS, CHROME, INK, WARM_WHITE, YELLOW } from './palette';
import type { SceneBuilder } from './scene-builder';

const RING_DROP = 12;
const CAP_HEIGHT = 29;
/** The cap overhangs the body, clear above the ball. */
const CAP_SCALE = 1.14;

export function buildBumpers(builder: SceneBuilder): void {
  const { fixtures, lighting, playfield } = builder;
  for (const [index, bumper] of BUMPERS.entries()) {
    const { radius } = bumper;
    const colour = itemAt(BUMPER_COLOURS, index);
    const lamp = lighting.lamp(
      (moment) =>
        0.36 + 0.14 * moment.chase(index / 3, 0.7) + 2.2 * moment.flash('bumper', 0.3, index),
    );
    const dash = (TAU * (radius + 8)) / 24;
    playfield
      .circle(bumper, radius + 13)
      .fill(INK)
      .circle(bumper, radius + 8)
      .stroke(YELLOW, 5.5, [dash, dash]);
    fixtures.add(lathe([radius, 0, radius - 1, 2, 16, 5.5], 28), { colour, shade: 0.7 }, bumper);
    fixtures.add(
      rod(15, 4, CAP_HEIGHT, 16),
      { colour: WARM_WHITE, shade: 0.2, glow: 6, lamp },
      bumper,
    );
    lighting.bulb(bumper, 0.5);
    for (const at of regular(bumper, radius - 5, 4))
      fixtures.add(rod(1.1, 0, CAP_HEIGHT), CHROME, at);
    lighting.pool(bumper, { colour, radius: 110, strength: 3.5, lamp });
    lighting.glare(bumper, CAP_HEIGHT + 12, { colour, radius: 40, strength: 1.6, lamp });

    const ringProfile = [16, 14, radius - 1, 18.5, radius, 20.5, radius - 2, 22, 16, 19];
    const ring = builder.addMoving(new MeshBatch().add(lathe(ringProfile, 28), CHROME), bumper);
    const capParts = buildCap(builder, index, colour, lamp);
    const cap = builder.addMoving(capParts, bumper, CAP_HEIGHT, 'printed');
    builder.castAtRest(capParts, cap);
    builder.animate((moment) => {
      const squash = moment.wobble('bumper', 0.35, 6, index);
      ring.position.z = -RING_DROP * moment.flash('bumper', 0.2, index);
      const spread = 1 + 0.16 * squash;
      cap.scale.set(spread, spread, 1 - 0.4 * squash).multiplyScalar(CAP_SCALE);
      cap.position.z = CAP_HEIGHT - 4 * squash;
    });
  }
}

function buildCap(builder: SceneBuilder, index: number, colour: string, lamp: number): MeshBatch {
  const { prints } = builder;
  const bumper = itemAt(BUMPERS, index);
  const { radius } = bumper;
  const dash = (TAU * (radius - 6)) / 32;
  prints
    .circle(bumper, radius + 3)
    .fill(prints.radial(bumper, radius, '#ffffff', colour, colour, colour, colour));
  prints.circle(bumper, radius - 6).stroke('#000000bb', 5, [dash, dash]);
  prints.circle(bumper, radius - 11).stroke('#000000cc', 1.3);
  prints.text(String(bumper.points), bumper, 21, { colour: '#000000', stretch: 1.15 });

  const printedOn = (geometry: BufferGeometry): BufferGeometry =>
    prints.project(geometry.translate(bumper.x, bumper.y, 0)).translate(-bumper.x, -bumper.y, 0);
  const dome = lathe([radius - 1.5, 3, radius - 4.5, 7, 15, 10.5, 7, 12.3, 0, 12.8], 28);
  const brim = lathe([15, -1, radius, 0, radius + 1, 2, radius, 4, radius - 2, 4.2], 28);
  return new MeshBatch()
    .add(printedOn(dome), { colour: '#ffffff', shade: 0.3, roughness: 0.1, glow: 9, lamp })
    .add(printedOn(brim), CHROME);
}
