// The box around the playfield: sides, rails, light strips, lockdown bar and legs.
import { BoxGeometry, type BufferGeometry } from 'three';
import { ORIGIN, roundedBox } from '../../../../render/modelling/outlines';
import { neon, MeshBatch } from '../../../../render/modelling/mesh-batch';
import { around, CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { flat, reshape, rod, slab, lathe, upright } from '../../../../render/modelling/solids';
import { SIDES } from '../../rules/table/cabinet';
import { BACK_Y, FLOOR_HEIGHT, INNER_HALF_WIDTH, OUTER_HALF_WIDTH } from '../dimensions';
import { printed } from '../fittings';
import type { SceneBuilder } from '../scene-builder';
import type { Theme } from '../../themes/theme';

export const FRONT_Y = -34;
export const BELLY = -190;
/** The sides rise toward the back. */
export const RIM = { front: 42, risePerMillimetre: 0.06 };

/** Tilts everything that is above the playfield to follow the rim. */
export function raked(geometry: BufferGeometry): BufferGeometry {
  return reshape(geometry, (point) => {
    if (point.z > 1) point.z += point.y * RIM.risePerMillimetre;
  });
}

export function buildBody(builder: SceneBuilder, theme: Theme): void {
  const { fixtures, lighting, palette } = builder;
  const { black, chrome, steel, batRubber } = builder.finishes;
  // These reach below the playfield, so they stay out of its reflection.
  const body = new MeshBatch();
  const length = BACK_Y - FRONT_Y;
  const middleY = (BACK_Y + FRONT_Y) / 2;
  for (const side of SIDES) {
    const colour = side < 0 ? palette.left : palette.right;
    const centre = { x: (side * (INNER_HALF_WIDTH + OUTER_HALF_WIDTH)) / 2, y: middleY };
    const lamp = lighting.lamp(({ show }) => show.strength);
    const board = roundedBox(around(centre, 20, length), 2);
    fixtures.add(raked(slab(board, 0, RIM.front)), { ...chrome, shade: 0.25 });
    fixtures.add(
      raked(slab(roundedBox(around(centre, 24, length), 4), RIM.front - 3, RIM.front + 6, 4.4)),
      { colour: '#1a1a20' },
    );
    const bead = rod(1.6, 0, length).rotateX(-Math.PI / 2);
    fixtures.add(raked(bead.translate(side * INNER_HALF_WIDTH, FRONT_Y, RIM.front + 5)), steel);
    const strip = new BoxGeometry(2, BACK_Y - 10, 2.4).translate(
      side * (INNER_HALF_WIDTH - 2.5),
      BACK_Y / 2,
      RIM.front - 5,
    );
    fixtures.add(raked(strip), { colour, shade: 0.02, glow: 200, lamp });
    for (let y = 90; y < BACK_Y; y += 125) {
      lighting.pool({ x: side * INNER_HALF_WIDTH, y }, { colour, radius: 95, strength: 1.3, lamp });
    }
    body.add(slab(board, BELLY, 0), black);
    body.add(
      new BoxGeometry(4, length, 4),
      neon(colour, 2),
      { x: side * OUTER_HALF_WIDTH, y: middleY },
      BELLY,
    );
    const button = lathe([17, 0, 17, 5, 12, 6, 11, 13, 0, 14]).rotateY((side * Math.PI) / 2);
    body.add(button, batRubber, { x: side * OUTER_HALF_WIDTH, y: 60 }, -10);
    for (const y of [FRONT_Y, BACK_Y]) {
      body.add(rod(17, FLOOR_HEIGHT, -50), chrome, { x: side * (OUTER_HALF_WIDTH - 6), y });
    }
  }
  const front = {
    left: -OUTER_HALF_WIDTH,
    bottom: FRONT_Y,
    width: 2 * OUTER_HALF_WIDTH,
    height: -FRONT_Y,
  };
  body.add(slab(roundedBox(front, 2), BELLY, RIM.front - 10), black);
  const bar = { left: front.left - 5, bottom: FRONT_Y - 14, width: front.width + 10, height: 44 };
  body.add(slab(roundedBox(bar, 14), RIM.front - 12, RIM.front + 6, 7), steel);
  builder.addMesh(body);
  buildDecals(builder, theme);
}

/** The same panel of art goes on both sides and on the front. */
export function buildDecals(builder: SceneBuilder, theme: Theme): void {
  const area = around(ORIGIN, 1000, 190);
  const painter = new CanvasPainter(area, 1, builder.quality.anisotropy);
  theme.paintSide(painter, builder.table.file.name);
  const panel = (width: number): BufferGeometry =>
    upright(painter.project(flat(roundedBox(around(ORIGIN, width, area.height), 8), 0)));
  const decals = new MeshBatch().add(panel(600), printed(0.2), { x: 0, y: FRONT_Y - 0.5 }, -82);
  for (const side of SIDES) {
    const at = { x: side * (OUTER_HALF_WIDTH + 0.5), y: (BACK_Y + FRONT_Y) / 2 };
    decals.add(panel(area.width).rotateZ((side * Math.PI) / 2), printed(0.2), at, -82);
  }
  builder.addMesh(decals, painter);
}
