// The truss overhead, with a spotlight for each cabinet.
import { BackSide, CylinderGeometry } from 'three';
import coneShader from '../../../shaders/hall/cone.frag?raw';
import surfaceVertex from '../../../shaders/render/surface.vert?raw';
import { STEADY_LAMP } from '../../render/effects/lighting';
import { MeshBatch } from '../../render/modelling/mesh-batch';
import { AS_LIGHT } from '../../render/modelling/quads';
import { lathe, upright, wire } from '../../render/modelling/solids';
import { CabinetKit } from './cabinet-kit';
import type { Cabinet } from './cabinet';
import { CHROME, type SceneBuilder } from './scene-builder';
import { cabinetArtOf } from '../cabinet-art';

const TRUSS = { y: 0.9, bottom: 3.47, depth: 0.2, halfLength: 9, bay: 0.3 };
const BEAM = { length: 3.4, radius: 0.85 };
const STEEL = { ...CHROME, colour: '#8878d0', glow: 0.14 };

function buildTruss(kit: CabinetKit): void {
  const { y, bottom, depth, halfLength, bay } = TRUSS;
  const strut = (fromX: number, fromZ: number, toX: number, toZ: number, radius: number): void =>
    kit.add(
      wire(
        [
          { x: fromX, y, height: fromZ },
          { x: toX, y, height: toZ },
        ],
        radius,
        1,
      ),
      STEEL,
    );
  for (const z of [bottom, bottom + depth]) strut(-halfLength, z, halfLength, z, 0.02);
  for (let x = -halfLength; x < halfLength; x += bay) {
    strut(x, bottom, x + bay / 2, bottom + depth, 0.008);
    strut(x + bay / 2, bottom + depth, x + bay, bottom, 0.008);
  }
}

export function buildRigging(builder: SceneBuilder, cabinets: readonly Cabinet[]): void {
  const kit = new CabinetKit(builder.fixtures, STEADY_LAMP);
  const beams = new MeshBatch();
  buildTruss(kit);
  for (const { foot, lamp, game } of cabinets) {
    const { neon: colour } = cabinetArtOf(game).colours;
    const spot = kit
      .with({ lamp })
      .at(
        [Math.sign(foot.x) * Math.sqrt(Math.abs(foot.x)) * 1.8, TRUSS.y, TRUSS.bottom + 0.08],
        -0.3,
        -foot.x * 0.45,
      );
    spot.add(lathe([0.1, -0.16, 0.1, -0.12, 0.07, 0.02, 0, 0.04], 14), STEEL);
    spot.ball([0, 0, -0.155], [0.085, 0.085, 0.02], colour, 4);
    const cone = upright(new CylinderGeometry(0.08, BEAM.radius, BEAM.length, 24, 1, true));
    spot.with({ batch: beams }).add(cone, { colour, glow: 0.55 }, [0, 0, -0.16 - BEAM.length / 2]);
  }
  builder.scene.add(
    beams.mesh(
      builder.material({
        ...AS_LIGHT,
        vertexShader: surfaceVertex,
        fragmentShader: coneShader,
        side: BackSide,
      }),
    ),
  );
}
