// What nobody tied down aboard the station, and a satellite outside it.
import { MeshBatch, neon } from '../../../../render/modelling/mesh-batch';
import { ORIGIN } from '../../../../render/modelling/outlines';
import { block, roundedBlock } from '../../../../render/modelling/shapes';
import { lathe, rod } from '../../../../render/modelling/solids';
import type { Match } from '../../rules/tournament/plan';
import { CYAN, GOLD, STEEL } from '../palette';
import type { MatchBuilder } from './builder';
import { teamsOf } from './teams';

function crate(colour: string): MeshBatch {
  return new MeshBatch()
    .add(roundedBlock(0.7, 0.7, 0.7, 0.08), { colour: '#b8c4dc', glow: 0.1 }, ORIGIN, -0.35)
    .add(block(0.74, 0.74, 0.16), neon(colour, 0.8), ORIGIN, -0.08);
}

function drink(colour: string): MeshBatch {
  return new MeshBatch()
    .add(lathe([0, -0.3, 0.15, -0.3, 0.22, 0.25, 0, 0.25], 10), { colour, glow: 0.15 })
    .add(rod(0.24, 0.22, 0.29, 10), STEEL)
    .add(rod(0.025, 0, 0.6, 4), STEEL);
}

function satellite(): MeshBatch {
  const batch = new MeshBatch().add(rod(0.3, -0.5, 0.5), { colour: GOLD, glow: 0.25 });
  batch.add(lathe([0, 0.5, 0.3, 0.6, 0.45, 0.8, 0, 0.6], 10), { ...STEEL, glow: 0.3 });
  for (const x of [-1.75, -1.2, -0.65, 0.65, 1.2, 1.75])
    batch.add(block(0.5, 0.04, 0.7), { colour: '#3060d0', glow: 0.4 }, { x, y: 0 }, -0.35);
  return batch;
}

export function floatLooseThings(builder: MatchBuilder, match: Match): void {
  const [home, away] = teamsOf(match);
  const material = builder.lit();
  const things = [
    [crate(CYAN), -3.4, 7.4, 3.6],
    [crate(away.light), 12, 3, 4.6],
    [drink(home.shirt), -8.6, 6.6, 4.4],
    [drink(away.shirt), 3.2, 6.8, 3.7],
    [satellite(), -11, 24, 1.4],
  ] as const;
  for (const [batch, x, y, z] of things) {
    const mesh = batch.mesh(material);
    builder.scene.add(mesh);
    builder.animate(({ time }) => {
      mesh.position.set(x + 0.5 * Math.sin(time * 0.13 + x), y, z + 0.3 * Math.sin(time * 0.3 + x));
      mesh.rotation.set(x + time * 0.11, y + time * 0.17, 0);
    });
  }
}
