// The upright head of the machine: backglass, speakers and the frame of the display.
import { BoxGeometry, SphereGeometry, type BufferGeometry } from 'three';
import { ORIGIN, roundedBox } from '../../../../render/modelling/outlines';
import { neon, MeshBatch, type Finish } from '../../../../render/modelling/mesh-batch';
import { around, CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { flat, torus, slab, lathe, upright } from '../../../../render/modelling/solids';
import { SIDES } from '../../rules/table/cabinet';
import { BACK_Y, BACKBOX_TOP, OUTER_HALF_WIDTH } from '../dimensions';
import { DISPLAY } from '../display';
import { printed } from '../fittings';
import type { SceneBuilder } from '../scene-builder';
import type { Theme } from '../../themes/theme';

const HALF_WIDTH = OUTER_HALF_WIDTH + 6;
const GLASS_BOTTOM = DISPLAY.centre + DISPLAY.height / 2 + 22;
const BULBS = { spacing: 34, groups: 4 };

export function buildBackbox(builder: SceneBuilder, theme: Theme): void {
  const { lighting, palette } = builder;
  const { black, chrome, steel } = builder.finishes;
  // Not with the other fixtures: its bulbs would be reflected in the middle of the playfield.
  const parts = new MeshBatch();
  /** Parts are built flat, with y as their height, and then stood against the back. */
  const mount = (geometry: BufferGeometry, finish: Finish, x = 0, height = 0): void => {
    parts.add(upright(geometry), finish, { x, y: BACK_Y }, height);
  };
  const face = { left: -HALF_WIDTH, bottom: 0, width: 2 * HALF_WIDTH, height: BACKBOX_TOP };
  mount(slab(roundedBox(face, 14), -150, -1, 5), black);
  const bezel = around(ORIGIN, DISPLAY.width + 20, DISPLAY.height + 18);
  mount(slab(roundedBox(bezel, 10), -1, 6, 2.5), steel, 0, DISPLAY.centre);
  for (const height of [DISPLAY.centre - DISPLAY.height / 2 - 17, GLASS_BOTTOM]) {
    mount(new BoxGeometry(2 * HALF_WIDTH - 30, 2.4, 4), steel, 0, height);
  }

  const chasers = Array.from({ length: BULBS.groups }, (_, group) =>
    lighting.lamp((moment) => 0.25 + moment.chase(group / BULBS.groups, 1.1)),
  );
  for (const side of SIDES) {
    const colour = side < 0 ? palette.left : palette.right;
    const x = side * 258;
    const lamp = lighting.lamp(
      (moment) => 1 + moment.flash('bumper', 0.25) + moment.flash('slingshot', 0.25),
    );
    mount(torus(42, 1.4, 4), { colour, metalness: 0.6, glow: 0.15, lamp }, x, DISPLAY.centre);
    mount(torus(36, 3, 1), chrome, x, DISPLAY.centre);
    mount(lathe([36, 3, 30, 8, 24, 5, 11, 1], 28), black, x, DISPLAY.centre);
    mount(torus(24, 0.9, 6), steel, x, DISPLAY.centre);
    mount(lathe([12, 1, 9, 6, 0, 9]), chrome, x, DISPLAY.centre);
    const edge = { left: -7, bottom: 100, width: 14, height: BACKBOX_TOP - 104 };
    mount(slab(roundedBox(edge, 5), -1, 12, 4), { ...steel, shade: 0.4 }, side * (HALF_WIDTH - 6));
    for (let bulb = 0; GLASS_BOTTOM + (bulb + 1) * BULBS.spacing < BACKBOX_TOP; bulb++) {
      const finish = neon(palette.bulb, 4, chasers[bulb % BULBS.groups]);
      mount(
        new SphereGeometry(6, 10, 8),
        finish,
        side * (HALF_WIDTH - 28),
        GLASS_BOTTOM + (bulb + 0.7) * BULBS.spacing,
      );
    }
  }

  builder.addMesh(parts);

  const painter = new CanvasPainter(face, 1.3, builder.quality.anisotropy);
  theme.paintBackglass(painter, builder.table.file.name, GLASS_BOTTOM);
  const glass = new MeshBatch().add(
    upright(painter.project(flat(roundedBox(face, 14), 0))),
    printed(0.6),
    { x: 0, y: BACK_Y },
  );
  builder.addMesh(glass, painter);
}
