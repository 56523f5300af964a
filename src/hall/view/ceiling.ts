// The ceiling's beams and pipes, the lamps down the aisle, and a spotlight for each cabinet.
import { BackSide, CylinderGeometry, PlaneGeometry } from 'three';
import coneShader from '../../../shaders/hall/cone.frag?raw';
import surfaceVertex from '../../../shaders/render/surface.vert?raw';
import { STEADY_LAMP } from '../../render/effects/lighting';
import { MeshBatch } from '../../render/modelling/mesh-batch';
import { points } from '../../render/modelling/outlines';
import { AS_LIGHT } from '../../render/modelling/quads';
import { block } from '../../render/modelling/shapes';
import { lathe, rod, torus, upright } from '../../render/modelling/solids';
import { TAU } from '../../sim/math';
import type { Cabinet } from './cabinet';
import { CabinetKit } from './cabinet-kit';
import { BEAM_XS, ROOM } from './layout';
import { BLACK, CYAN, VIOLET, type SceneBuilder } from './scene-builder';

const WARM = '#ffc890';
const IRON = { colour: '#4a4062', roughness: 0.6, glow: 0.04 };
const TIN = { colour: '#8a8c98', metalness: 0.7, roughness: 0.45 };
const TRACK = { y: -1.7, z: 3.4 };
const PENDANTS = points(-6.2, -2.6, 1.2, -2.9, 4.6, -2.3, 7.6, -2.6, 10.6, -3.2);
const LENGTH = ROOM.farX - ROOM.doorX;
const WIDTH = ROOM.wallY - ROOM.backY;

function buildStructure({ lighting }: SceneBuilder, kit: CabinetKit): void {
  const { doorX, wallY, backY, height } = ROOM;
  const middle = (wallY + backY) / 2;
  kit.add(new PlaneGeometry(LENGTH, WIDTH, 20, 6), { ...IRON, shade: 0.5 }, [
    doorX + LENGTH / 2,
    middle,
    height,
  ]);
  for (const [index, x] of BEAM_XS.entries()) {
    const colour = index > 2 ? CYAN : VIOLET;
    kit.add(block(0.22, WIDTH, 0.26), IRON, [x, middle, height - 0.26]);
    for (const y of [wallY - 0.1, backY + 0.1]) {
      kit.add(block(0.3, 0.3, height), IRON, [x, y, 0]);
      lighting.pool({ x, y }, { colour, radius: 1.7, strength: 0.6 });
    }
    const [near, far, top] = [backY + 0.28, wallY - 0.28, height - 0.3];
    const frame = kit.at([x - 0.17, 0, 0], 0, TAU / 4);
    for (const run of [
      points(far, 0.3, far, top),
      points(far, top, near, top),
      points(near, top, near, 0.3),
    ])
      frame.edging(run, 0.014, kit.finish(colour, colour === VIOLET ? 5 : 2.2));
  }
  const duct = kit.at([doorX, -3.9, height - 0.52], TAU / 4, TAU / 4);
  duct.add(rod(0.2, 0, LENGTH, 14), TIN);
  for (let along = 0; along < LENGTH; along += 1.4) duct.add(torus(0.2, 0.012, along), TIN);
  kit.add(block(LENGTH, 0.04, 0.04), IRON, [doorX + LENGTH / 2, TRACK.y, TRACK.z + 0.12]);
}

function addBeam(kit: CabinetKit, length: number, radius: number, glow: number): void {
  const cone = upright(new CylinderGeometry(0.06, radius, length, 20, 1, true));
  kit.add(cone, { colour: WARM, glow }, [0, 0, -length / 2]);
}

export function buildCeiling(builder: SceneBuilder, cabinets: readonly Cabinet[]): void {
  const kit = new CabinetKit(builder.fixtures, STEADY_LAMP);
  const beams = new MeshBatch();
  buildStructure(builder, kit);
  for (const { foot, spotlight } of cabinets) {
    const spot = kit
      .with({ lamp: spotlight })
      .at([foot.x - 0.2, TRACK.y, TRACK.z], Math.atan2(foot.y - 0.3 - TRACK.y, TRACK.z - 0.6));
    spot.add(lathe([0.07, -0.1, 0.07, 0.06, 0.02, 0.1, 0, 0.13], 12), BLACK);
    spot.ball([0, 0, -0.1], [0.056, 0.056, 0.014], WARM, 9);
    addBeam(spot.with({ batch: beams }), 3.2, 0.9, 0.42);
  }
  for (const at of PENDANTS) {
    const lamp = kit.at([at.x, at.y, 2.85]);
    lamp.add(rod(0.006, 0.2, ROOM.height - 2.85), BLACK);
    lamp.add(lathe([0.25, 0, 0.22, 0.07, 0.1, 0.16, 0.04, 0.19, 0, 0.26]), {
      colour: '#286058',
      glow: 0.08,
    });
    lamp.add(lathe([0, 0.03, 0.235, 0.002]), { colour: WARM, glow: 0.9 });
    lamp.ball([0, 0, 0], [0.07, 0.07, 0.05], WARM, 8);
    builder.lighting.pool(at, { colour: WARM, radius: 2.4, strength: 0.9 });
    addBeam(lamp.with({ batch: beams }), 2.4, 1.1, 0.1);
  }
  const shaders = { vertexShader: surfaceVertex, fragmentShader: coneShader };
  builder.scene.add(beams.mesh(builder.material({ ...AS_LIGHT, ...shaders, side: BackSide })));
}
