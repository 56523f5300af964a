// The oak cabinet: its sides with their rails, the front, the legs, and the box that holds the backglass.
import { BoxGeometry, type BufferGeometry } from 'three';
import { itemAt } from '../../../../../sim/data';
import { TAU } from '../../../../../sim/math';
import { CanvasPainter } from '../../../../../render/modelling/canvas-painter';
import { MeshBatch, type Finish } from '../../../../../render/modelling/mesh-batch';
import { points, polar, subdivided } from '../../../../../render/modelling/outlines';
import { lathe, loft, raised, rod, upright, wire } from '../../../../../render/modelling/solids';
import { SIDES } from '../../../rules/table/cabinet';
import { BELLY, buildDecals, FRONT_Y, raked, RIM } from '../../../view/cabinet/body';
import {
  BACK_Y,
  BACKBOX_TOP,
  DECK_HEIGHT,
  FLOOR_HEIGHT,
  INNER_HALF_WIDTH,
  OUTER_HALF_WIDTH,
} from '../../../view/dimensions';
import type { SceneBuilder } from '../../../view/scene-builder';
import type { Theme } from '../../theme';
import { woodGrain } from '../art/patterns';
import { Pen } from '../art/pen';
import { BRASS, BULB, IVORY } from '../palette';
import { bulb, chasingBulbs } from '../toys/ride';
import { GLASS } from './backglass';

const OAK: Finish = { colour: '#ffffff', roughness: 0.3, glow: 0.12 };
const LENGTH = BACK_Y - FRONT_Y;
const RAIL_WIDTH = 36;
/** A moulding's cross-section: shares of its width, and heights. */
const MOULDING = points(
  -0.5,
  -14,
  -0.5,
  -4,
  -0.44,
  -1,
  -0.32,
  0,
  0.32,
  0,
  0.44,
  -1,
  0.5,
  -4,
  0.5,
  -14,
);
const ARCH = { x: 0, y: 700, radius: 296, bulbs: 21, from: 0.3 };
const BULB_SPACING = 30;

/** Along y, about its middle, with its top at 0. It is in sections, because it is lit at its vertices. */
function moulding(length: number, width = RAIL_WIDTH): BufferGeometry {
  const course = subdivided(points(0, -length / 2, 0, length / 2), 80);
  return loft(
    MOULDING.map(({ x, y }) => course.map((at) => ({ x: x * width, y: at.y, height: y }))),
  );
}

function board(width: number, length: number, bottom: number, top: number): BufferGeometry {
  return new BoxGeometry(width, length, top - bottom, 1, 10).translate(0, 0, (bottom + top) / 2);
}

export function buildBody(builder: SceneBuilder, theme: Theme): void {
  const { chrome, wire: bead, steel } = builder.finishes;
  // None of it is with the fixtures, or it would be reflected in the middle of the playfield.
  const wood = new MeshBatch();
  const metal = new MeshBatch();
  const middleY = (BACK_Y + FRONT_Y) / 2;
  const top = RIM.front + 6;
  for (const side of SIDES) {
    const x = (side * (INNER_HALF_WIDTH + OUTER_HALF_WIDTH)) / 2;
    wood.add(raked(board(20, LENGTH, BELLY, RIM.front).translate(x, middleY, 0)), {
      ...OAK,
      shade: 0.6,
    });
    const railX = side * (INNER_HALF_WIDTH + RAIL_WIDTH / 2 - 2);
    wood.add(raked(moulding(LENGTH).translate(railX, middleY, top)), OAK);
    for (const [offset, radius, finish] of [
      [-16.5, 1.7, bead],
      [11, 1.1, BRASS],
    ] as const) {
      const line = points(railX + side * offset, FRONT_Y, railX + side * offset, BACK_Y);
      metal.add(raked(wire(raised(line, top - 0.2), radius, 12)), finish);
    }
    for (let y = 110; y < BACK_Y; y += 140)
      metal.add(
        raked(lathe([3.8, 0, 3, 1.4, 0, 2], 10).translate(railX - 2 * side, y, top)),
        BRASS,
      );
    const button = lathe([17, 0, 17, 5, 12, 6, 11, 13, 0, 14]).rotateY((side * TAU) / 4);
    metal.add(button, IVORY, { x: side * OUTER_HALF_WIDTH, y: 60 }, -10);
    for (const y of [FRONT_Y, BACK_Y]) metal.add(rod(17, FLOOR_HEIGHT, -50), chrome, { x, y });
  }
  const front = { x: 0, y: FRONT_Y / 2 };
  wood.add(board(-FRONT_Y, 2 * OUTER_HALF_WIDTH, BELLY, top - 8).rotateZ(TAU / 4), OAK, front);
  wood.add(
    moulding(2 * OUTER_HALF_WIDTH + 30, 52).rotateZ(TAU / 4),
    { ...OAK, glow: 0.3 },
    { x: 0, y: FRONT_Y + 10 },
    top + 2,
  );
  wood.add(board(12, 2 * OUTER_HALF_WIDTH, -2, top - 8).rotateZ(TAU / 4), OAK, {
    x: 0,
    y: FRONT_Y - 6,
  });
  buildBackbox(builder, wood, metal);
  metal.add(
    new BoxGeometry(2 * INNER_HALF_WIDTH, 8, 5),
    steel,
    { x: 0, y: BACK_Y },
    GLASS.bottom - 1,
  );

  const grain = new CanvasPainter(
    { left: 0, bottom: 0, width: 150, height: 1500 },
    1,
    builder.quality.anisotropy,
  );
  // Twice, for a closer grain than the playfield's.
  const pen = new Pen(grain);
  pen.stamp(() => woodGrain(pen, grain.area, '#00000000'), { x: 150, y: 0 }, -1);
  woodGrain(pen, grain.area, '#80401a');
  builder.addMesh(wood, grain);
  builder.addMesh(metal);
  buildDecals(builder, theme);
}

/** Its frame, with a row of bulbs that carries on round the playfield's arch. */
function buildBackbox(builder: SceneBuilder, wood: MeshBatch, metal: MeshBatch): void {
  const bulbs = chasingBulbs(builder, ({ show, isTitle }) => show.strength + (isTitle ? 0.5 : 0));
  const face = BACK_Y - 14;
  const edge = GLASS.halfWidth + RAIL_WIDTH / 2 - 2;
  const height = BACKBOX_TOP - GLASS.bottom + 10;
  const lit = { ...OAK, glow: 0.7 };
  const light = (x: number, z: number, count: number): void =>
    void metal.add(bulb(4.6), itemAt(bulbs, count % bulbs.length), { x, y: face - 3 }, z);
  wood.add(
    upright(board(2 * edge + RAIL_WIDTH, height, -150, -1)),
    { ...OAK, shade: 0.7 },
    { x: 0, y: BACK_Y },
    BACKBOX_TOP - height / 2,
  );
  wood.add(
    upright(moulding(2 * edge + RAIL_WIDTH).rotateZ(TAU / 4)),
    lit,
    { x: 0, y: face - 1 },
    BACKBOX_TOP - RAIL_WIDTH / 2,
  );
  for (const side of SIDES) {
    wood.add(upright(moulding(height)), lit, { x: side * edge, y: face }, BACKBOX_TOP - height / 2);
    for (let step = 1; step < 17; step++)
      light(side * edge, BACKBOX_TOP - 18 - step * BULB_SPACING, step);
  }
  for (let step = 0; step <= 20; step++) light(edge * (step / 10 - 1), BACKBOX_TOP - 18, step);

  for (let step = 0; step < ARCH.bulbs; step++) {
    const at = polar(
      ARCH,
      ARCH.radius,
      ARCH.from + (step * (Math.PI - 2 * ARCH.from)) / (ARCH.bulbs - 1),
    );
    if (!builder.layout.isCovered(at) || builder.layout.roomAt(at) < 4) continue;
    metal.add(rod(4.4, 0, 7), BRASS, at, DECK_HEIGHT);
    metal.add(bulb(4), itemAt(bulbs, step % bulbs.length), at, DECK_HEIGHT + 10);
    builder.lighting.pool(at, { colour: BULB, radius: 55, strength: 0.9 });
  }
}
