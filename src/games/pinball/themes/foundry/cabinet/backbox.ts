// A riveted iron head, with a furnace door on each side of the display.
import { BoxGeometry, type BufferGeometry } from 'three';
import { around, CanvasPainter } from '../../../../../render/modelling/canvas-painter';
import { MeshBatch, type Finish } from '../../../../../render/modelling/mesh-batch';
import {
  closed,
  ORIGIN,
  points,
  regular,
  roundedBox,
  subdivided,
} from '../../../../../render/modelling/outlines';
import {
  flat,
  lathe,
  raised,
  slab,
  torus,
  upright,
  wire,
} from '../../../../../render/modelling/solids';
import { SIDES } from '../../../rules/table/cabinet';
import { BACK_Y, BACKBOX_TOP, OUTER_HALF_WIDTH } from '../../../view/dimensions';
import { DISPLAY } from '../../../view/display';
import { printed } from '../../../view/fittings';
import type { SceneBuilder } from '../../../view/scene-builder';
import type { Theme } from '../../theme';
import { spacedAlong } from '../art/metalwork';
import { hot, MOLTEN, pipe, rivet } from '../hardware';
import { BRASS, COPPER, IRON, SOOT } from '../palette';

const HALF_WIDTH = OUTER_HALF_WIDTH + 6;
const PANEL = around({ x: 0, y: DISPLAY.centre }, 2 * HALF_WIDTH, DISPLAY.height + 36);
const DOOR = { x: 260, radius: 41, bars: 7, spacing: 11 };

export function buildIronBackbox(builder: SceneBuilder, theme: Theme): void {
  const foot = { x: 0, y: BACK_Y };
  const iron = new MeshBatch();
  const fire = new MeshBatch();
  const fixed = (geometry: BufferGeometry, finish: Finish, x = 0, y = 0): void =>
    void iron.add(geometry.translate(x, y, 0), finish);
  const face = { left: -HALF_WIDTH, bottom: 0, width: 2 * HALF_WIDTH, height: BACKBOX_TOP };
  const bezel = roundedBox(
    around({ x: 0, y: DISPLAY.centre }, DISPLAY.width + 6, DISPLAY.height + 6),
    8,
  );
  const lamp = builder.lighting.lamp(
    (moment) =>
      0.8 + 0.06 * moment.pulse(0.6) + 0.25 * (moment.show.strength + moment.flash('bumper', 0.3)),
  );
  // All is built flat, with y as its height, and then stood against the back.
  fixed(slab(roundedBox(face, 8), -150, -1, 4), SOOT);
  fixed(slab(roundedBox(PANEL, 3), -1, 4, 2), IRON);
  fixed(wire(raised(subdivided(closed(bezel), 12), 6), 4, 120), BRASS);
  for (const y of [PANEL.bottom, PANEL.bottom + PANEL.height, BACKBOX_TOP - 8])
    pipe(iron, raised(points(-HALF_WIDTH, y, HALF_WIDTH, y), 9), 6.5, 108);
  for (const side of SIDES) {
    const [x, edge] = [side * DOOR.x, side * (HALF_WIDTH - 12)];
    fire.add(
      upright(lathe([DOOR.radius, 4.5, 0, 4.5])),
      hot(1.15, lamp),
      { x, y: 0 },
      DISPLAY.centre,
    );
    fixed(torus(DOOR.radius + 1, 4.6, 7), COPPER, x, DISPLAY.centre);
    for (let bar = 0; bar < DOOR.bars; bar++) {
      const y = (bar - (DOOR.bars - 1) / 2) * DOOR.spacing;
      fixed(
        new BoxGeometry(2 * Math.sqrt(DOOR.radius ** 2 - y * y), 6.8, 3).translate(0, y, 6),
        SOOT,
        x,
        DISPLAY.centre,
      );
    }
    for (const at of regular(ORIGIN, 66, 4))
      fixed(
        rivet(4.4)
          .translate(at.x, at.y, 4)
          .rotateZ(Math.PI / 4),
        BRASS,
        x,
        DISPLAY.centre,
      );
    const girder = {
      left: edge - 13,
      bottom: PANEL.bottom + PANEL.height,
      width: 26,
      height: BACKBOX_TOP - PANEL.bottom - PANEL.height,
    };
    fixed(slab(roundedBox(girder, 3), -1, 7, 2), IRON);
    for (const at of spacedAlong(points(edge, girder.bottom, edge, BACKBOX_TOP), 32))
      fixed(rivet(4).translate(0, 0, 7), BRASS, edge, at.y);
  }
  for (const part of iron.parts) upright(part).translate(0, BACK_Y, 0);
  builder.addMesh(iron);
  builder.addShaded(fire, foot, 0, MOLTEN);

  const painter = new CanvasPainter(face, 1.3, builder.quality.anisotropy);
  theme.paintBackglass(painter, builder.table.file.name, PANEL.bottom + PANEL.height);
  builder.addMesh(
    new MeshBatch().add(
      upright(painter.project(flat(roundedBox(face, 8), 0))),
      printed(0.75),
      foot,
    ),
    painter,
  );
}
