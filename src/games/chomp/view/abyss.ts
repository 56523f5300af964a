import { Box3, CylinderGeometry, Mesh, PlaneGeometry, SphereGeometry, Vector3 } from 'three';
import hazeShader from '../../../../shaders/games/chomp/haze.frag?raw';
import fragmentShader from '../../../../shaders/games/chomp/pillar.frag?raw';
import vertexShader from '../../../../shaders/games/chomp/pillar.vert?raw';
import { between, seeded, uniform } from '../../../sim/random';
import { Instances } from '../../../render/modelling/instances';
import { upright } from '../../../render/modelling/solids';
import { CulledInstances } from '../../../render/detail/instance-culling';
import type { AnyBuilder } from './scene-builder';

const PILLAR = { width: 3.1, height: 30 };
const PILLAR_RADIUS = PILLAR.width / Math.sqrt(3);
const PITCH = { x: 3.5, y: 3.03 };
const EXTENT = { columns: 22, nearRows: 12, farRows: 26 };

/** With room to rise and sink. */
function pillarBounds(top: Float32Array): Box3 {
  const bounds = new Box3(new Vector3(0, 0, -PILLAR.height), new Vector3());
  return bounds.expandByScalar(PILLAR_RADIUS).translate(new Vector3().fromArray(top));
}

/** The scenery far below the board: hexagonal pillars that rise to either side. */
export function buildAbyss(builder: AnyBuilder): void {
  const { columns, nearRows, farRows } = EXTENT;
  const random = seeded(5);
  const shape = upright(new CylinderGeometry(PILLAR_RADIUS, PILLAR_RADIUS, PILLAR.height, 6))
    .translate(0, 0, -PILLAR.height / 2)
    .toNonIndexed();
  shape.computeVertexNormals();
  const material = builder.material({
    vertexShader,
    fragmentShader,
    defines: { PILLAR_WIDTH: PILLAR.width },
  });
  const pillars = new Instances(2 * columns * (nearRows + farRows), ['place'], material, shape);
  for (let row = -nearRows; row < farRows; row++) {
    for (let column = -columns; column < columns; column++) {
      if (uniform(random) < 0.5) continue;
      const x = (column + (row & 1) / 2) * PITCH.x;
      const top = between(random, -29, -19) + Math.min(Math.abs(x) * 0.36, 11);
      pillars.put(x, row * PITCH.y, top, uniform(random) < 0.3 ? between(random, 0.3, 1) : 0);
    }
  }
  pillars.commit();
  const haze = new Mesh(
    new PlaneGeometry(600, 600).translate(0, 0, -40),
    builder.material({ fragmentShader: hazeShader }),
  );
  // Only the showcase looks as high as the horizon. The mirroring turns the sphere inside out.
  const sky = new Mesh(new SphereGeometry(140, 24, 12).scale(-1, 1, 1), haze.material);
  builder.abyss.add(new CulledInstances(pillars, pillarBounds, 0.35), haze, sky);
}
