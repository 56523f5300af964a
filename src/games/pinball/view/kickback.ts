// The ram at the foot of the left outlane. It lies under the playfield, and jumps out as it fires.
import { TAU } from '../../../sim/math';
import { neon, MeshBatch } from '../../../render/modelling/mesh-batch';
import { torus, lathe } from '../../../render/modelling/solids';
import { KICKBACK_COIL } from '../rules/table/layout';
import { CHROME, GREEN, INK } from './palette';
import type { SceneBuilder } from './scene-builder';

const REST = { x: KICKBACK_COIL.x + 2, y: KICKBACK_COIL.y - 8 };
const THROW = 30;

export function buildKickback(builder: SceneBuilder): void {
  const { lighting, playfield } = builder;
  const lamp = lighting.lamp(
    (moment) => (moment.turn?.isKickbackLit ? 0.8 : 0) + 3 * moment.flash('kickback', 0.8),
  );
  playfield.circle(REST, 10).fill(INK);
  builder.fixtures.add(torus(10, 1, 0.4), neon(GREEN, 4, lamp), REST);
  lighting.pool(KICKBACK_COIL, { colour: GREEN, radius: 70, strength: 2, lamp });
  const ram = new MeshBatch().add(lathe([4, -45, 4, -6, 8, -5, 8, -1, 0, 0]), CHROME);
  const mesh = builder.addMoving(ram, REST);
  mesh.rotation.x = -TAU / 6;
  builder.animate((moment) => {
    const out = THROW * moment.flash('kickback', 0.6) - 8;
    mesh.position.set(REST.x, REST.y + out * Math.sin(TAU / 6), out * Math.cos(TAU / 6));
  });
}
