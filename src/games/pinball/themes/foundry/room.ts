// The casting floor around the table, only ever seen out of focus: trenches, ladles, chains and embers.
import { Group, PlaneGeometry, type Mesh } from 'three';
import heatChunk from '../../../../../shaders/games/pinball/foundry/heat.glsl?raw';
import roomShader from '../../../../../shaders/games/pinball/foundry/room.frag?raw';
import { between, seeded } from '../../../../sim/random';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { points } from '../../../../render/modelling/outlines';
import { block, ellipsoid } from '../../../../render/modelling/shapes';
import { lathe, rod, torus, upright } from '../../../../render/modelling/solids';
import { SIDES } from '../../rules/table/cabinet';
import { FLOOR_HEIGHT } from '../../view/dimensions';
import type { SceneBuilder } from '../../view/scene-builder';
import { chain, hot, pathOf } from './hardware';
import { IRON, SOOT } from './palette';

const TRENCH_X = 950;
const TILE = 400;
const WALL_Y = 3400;
const LADLES = points(-1330, 1750, 800, 2350, 1500, 900, -700, 2900);
/** They rise this far and start again, where a second set was. In millimetres, and millimetres a second. */
const EMBERS = { count: 46, span: 1100, speed: 90 };

export function buildRoom(builder: SceneBuilder): Group {
  const works = new MeshBatch();
  for (let tile = 0; tile < 14 * 11; tile++) {
    const at = { x: ((tile % 14) - 6.5) * TILE, y: (Math.floor(tile / 14) - 2) * TILE };
    works.add(
      new PlaneGeometry(TILE - 18, TILE - 18),
      { colour: tile % 3 ? '#403a38' : '#322e2c' },
      at,
      FLOOR_HEIGHT,
    );
  }
  works.add(upright(new PlaneGeometry(9000, 4000)), SOOT, { x: 0, y: WALL_Y }, 1000);
  for (const side of SIDES) {
    const x = side * TRENCH_X;
    works.add(block(120, 5000, 10), hot(0.8), { x, y: 1000 }, FLOOR_HEIGHT);
    for (const bank of SIDES)
      works.add(block(50, 5000, 50), SOOT, { x: x + bank * 85, y: 1000 }, FLOOR_HEIGHT);
    for (let y = -200; y < WALL_Y; y += 850) {
      works.add(block(260, 170, 60), SOOT, { x, y }, FLOOR_HEIGHT);
      works.add(block(130, 130, 2600), IRON, { x: side * 1850, y: y + 500 }, FLOOR_HEIGHT);
    }
    chain(works, pathOf(side * 720, 1300, 900, side * 720, 1300, side * 90 - 170), 19, IRON);
  }
  for (const [count, at] of LADLES.entries()) {
    works.add(
      lathe([170, 0, 230, 110, 250, 380, 275, 390, 275, 420, 225, 420, 220, 370]),
      IRON,
      at,
      FLOOR_HEIGHT,
    );
    for (const height of [130, 290])
      works.add(torus(240 + height / 20, 15, height), { colour: '#7a6a60' }, at, FLOOR_HEIGHT);
    works.add(lathe([222, 395, 0, 395]), hot(1.05), at, FLOOR_HEIGHT);
    if (count > 1) works.add(rod(16, 395, 2400), hot(1), at, FLOOR_HEIGHT);
  }
  const sparks = new MeshBatch();
  const random = seeded(6);
  for (let ember = 0; ember < EMBERS.count; ember++) {
    const at = {
      x: (ember % 2 ? 1 : -1) * between(random, 420, 1500),
      y: between(random, 400, 2000),
    };
    const [height, size] = [between(random, 0, EMBERS.span), between(random, 5, 9)];
    for (const lap of [-1, 0, 1])
      sparks.add(
        ellipsoid(size, size, size, 5),
        hot(1.15),
        at,
        FLOOR_HEIGHT + height + lap * EMBERS.span,
      );
  }
  const material = builder.lighting.perPixel(heatChunk + roomShader, undefined, {
    uniforms: { time: builder.time },
    defines: { TRENCH_X: TRENCH_X.toFixed(1), FLOOR_HEIGHT: FLOOR_HEIGHT.toFixed(1) },
  });
  const embers: Mesh = sparks.mesh(material);
  builder.animate(({ time }) =>
    embers.position.set(40 * Math.sin(time * 0.5), 0, (time * EMBERS.speed) % EMBERS.span),
  );
  return new Group().add(works.mesh(material), embers);
}
