// What hangs across a lane and swings as the ball goes under: two gates and the spinner.
import type { Object3D } from 'three';
import { distance, lerp, TAU } from '../../../sim/math';
import { angleOf, ORIGIN, points, roundedBox, star } from '../../../render/modelling/outlines';
import { neon, MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { around } from '../../../render/modelling/canvas-painter';
import { slab, upright } from '../../../render/modelling/solids';
import { GATES, SPINNER, type Line } from '../rules/table/layout';
import { middleOf } from '../rules/table/units';
import { wireArch } from './fittings';
import { CHROME, GREEN, NAVY, STEEL } from './palette';
import type { SceneBuilder } from './scene-builder';

const AXLE_HEIGHT = 30;
const ARCH = points(-0.5, 0, -0.5, 0.8, -0.42, 1, 0, 1, 0.42, 1, 0.5, 0.8, 0.5, 0).map(
  ({ x, y }) => ({ x, y: y * AXLE_HEIGHT }),
);

export function buildGates(builder: SceneBuilder): void {
  for (const [index, line] of GATES.entries()) {
    const flap = plate(distance(line.from, line.to) - 10, 22, STEEL, -11);
    const mesh = hang(builder, line, flap);
    builder.animate((moment) => {
      mesh.rotation.x = 1.4 * Math.abs(moment.wobble('gate', 0.8, 1.6, index));
    });
  }
  buildSpinner(builder);
}

function buildSpinner(builder: SceneBuilder): void {
  const lamp = builder.lighting.lamp((moment) => 0.1 + 1.2 * moment.flash('spinner', 0.25));
  const blade = plate(34, 30, NAVY, 0).add(
    upright(slab(star(ORIGIN, 13, 5.5, 5), -1.2, 1.2)),
    neon(GREEN, 3, lamp),
  );
  const mesh = hang(builder, SPINNER, blade);
  builder.lighting.pool(middleOf(SPINNER), { colour: GREEN, radius: 90, strength: 3, lamp });
  builder.animate(({ frame: { before, now, blend } }) => {
    const from = before.spinner.turn + Math.round(now.spinner.turn - before.spinner.turn);
    mesh.rotation.x = TAU * lerp(from, now.spinner.turn, blend);
  });
}

function plate(width: number, height: number, finish: Finish, raise: number): MeshBatch {
  const outline = roundedBox(around(ORIGIN, width, height), 3);
  return new MeshBatch().add(upright(slab(outline, -0.8, 0.8, 0.4)), finish, ORIGIN, raise);
}

/** Builds a wire arch over the line, and hangs the part from it. */
function hang(builder: SceneBuilder, line: Line, part: MeshBatch): Object3D {
  builder.fixtures.add(wireArch(line, ARCH), CHROME);
  const mesh = builder.addMoving(part, middleOf(line), AXLE_HEIGHT);
  mesh.rotation.z = angleOf(line.from, line.to);
  return mesh;
}
