// The scoreboard, with the level, the clock and the near misses, over the officials' table.
import { Color, PlaneGeometry, type Mesh } from 'three';
import { itemAt } from '../../../sim/data';
import { TICK_SECONDS } from '../../../sim/time';
import { TurningScenery } from '../../../render/camera/turning-scenery';
import { points } from '../../../render/modelling/outlines';
import { neon, MeshBatch } from '../../../render/modelling/mesh-batch';
import { around, CanvasPainter } from '../../../render/modelling/canvas-painter';
import { torus, lathe, upright } from '../../../render/modelling/solids';
import { levelOf } from '../rules/throws';
import { Digits } from './digits';
import { BLUE, CYAN, DARK_STEEL, GOLD, matt, NAVY, SAFE, TEAL } from './palette';
import { block, roundedBlock, ellipsoid } from '../../../render/modelling/shapes';
import { GYM, type Moment, type GymBuilder } from './scene-builder';

export const BOARD = { width: 11.6, height: 4.2, centre: 4.2, front: GYM.back - 1.2 };
/** On a turned court it hangs beyond the rack. */
export const TURNED_BOARD = { x: 14.6, y: 0, z: 3.6, scale: 0.75, pitch: -0.95 };
const BULBS = 25;
const CHASING_LAMPS = 5;
const CLOCK_COLOUR = '#ff9a1e';
const TROPHY = [0.3, 0, 0.28, 0.14, 0.07, 0.22, 0.07, 0.45, 0.3, 0.62, 0.4, 1.15, 0.34, 1.15];
const COOLER = [0.3, 0, 0.33, 0.62, 0.36, 0.62, 0.34, 0.76, 0, 0.8];

function seconds({ state }: Moment): number {
  return Math.floor(state.tick * TICK_SECONDS);
}

/** Each number flares at its `event`. */
const NUMBERS = [
  {
    x: -3.75,
    digits: 2,
    size: 0.88,
    tint: new Color(CYAN),
    event: 'level',
    value: ({ state }: Moment) => levelOf(state),
  },
  {
    x: -0.85,
    digits: 2,
    size: 0.82,
    tint: new Color(CLOCK_COLOUR),
    event: 'hit',
    value: (moment: Moment) => Math.floor(seconds(moment) / 60),
  },
  {
    x: 1.95,
    digits: 2,
    size: 0.82,
    tint: new Color(CLOCK_COLOUR),
    event: 'hit',
    value: (moment: Moment) => seconds(moment) % 60,
  },
  {
    x: 5.05,
    digits: 3,
    size: 0.62,
    tint: new Color(SAFE),
    event: 'nearMiss',
    value: ({ state }: Moment) => state.nearMisses,
  },
] as const;

function buildCase(builder: GymBuilder): Mesh[] {
  const { lighting } = builder;
  const fixtures = new MeshBatch();
  const { width, height, centre, front } = BOARD;
  const painter = new CanvasPainter(
    around({ x: 0, y: 0 }, width, height),
    80,
    builder.quality.anisotropy,
  );
  painter.box().fill('#04050c');
  for (const [x, label] of [
    [-4.3, 'LEVEL'],
    [0, 'SURVIVED'],
    [4.25, 'CLOSE'],
  ] as const) {
    painter.text(label, { x, y: 1.15 }, 0.5, { colour: '#c8d2ea', stretch: 1.25 });
  }
  for (const x of [-2.8, 2.8]) painter.line(points(x, -1.5, x, 1.5)).stroke('#2a3252', 0.05);
  const face = new MeshBatch().add(
    upright(new PlaneGeometry(width, height)),
    { ...matt('#ffffff'), glow: 0.6 },
    { x: 0, y: front },
    centre,
  );
  fixtures.add(
    block(width + 0.5, 1.1, height + 0.5),
    DARK_STEEL,
    { x: 0, y: front + 0.57 },
    centre - height / 2 - 0.25,
  );
  for (const z of [-0.1, -0.8])
    fixtures.add(ellipsoid(0.1), neon(CLOCK_COLOUR, 2.5), { x: 0, y: front }, centre + z);

  const lamps = Array.from({ length: CHASING_LAMPS }, (_, place) =>
    lighting.lamp(
      (moment) =>
        0.45 + (0.3 + Math.min(1, moment.state.heat)) * moment.chase(place / CHASING_LAMPS, 1.5),
    ),
  );
  for (let bulb = 0; bulb < BULBS; bulb++) {
    const at = { x: (bulb / (BULBS - 1) - 0.5) * (width - 0.3), y: front };
    const glass = neon('#ffd070', 4, itemAt(lamps, bulb % CHASING_LAMPS));
    for (const side of [-1, 1])
      fixtures.add(
        ellipsoid(0.085, 0.085, 0.085, 6),
        glass,
        at,
        centre + side * (height / 2 - 0.1),
      );
  }
  lighting.pool({ x: 0, y: front - 1.2 }, { colour: '#ffb060', radius: 7, strength: 0.7 });
  return [builder.addMesh(face, builder.lit(painter.texture)), builder.addMesh(fixtures)];
}

function buildTable({ fixtures }: GymBuilder): void {
  const y = GYM.back - 2.9;
  for (let pad = -5; pad <= 5; pad++)
    fixtures.add(
      roundedBlock(1, 0.3, 1.7, 0.08),
      { colour: BLUE, roughness: 0.6 },
      { x: pad * 1.06, y: GYM.back - 0.2 },
    );
  fixtures.add(roundedBlock(7.6, 1.1, 0.95, 0.08), { colour: NAVY }, { x: 0, y });
  fixtures.add(block(7.3, 0.04, 0.06), neon('#2a6cff', 2), { x: 0, y: y - 0.56 }, 0.78);
  for (let stripe = -7; stripe <= 7; stripe++) {
    fixtures.add(
      block(0.2, 0.03, 0.42).rotateY(0.5),
      { colour: GOLD, glow: 0.4 },
      { x: stripe * 0.46 - 0.1, y: y - 0.56 },
      0.2,
    );
  }
  const gilt = { colour: GOLD, metalness: 0.7, glow: 0.25 };
  fixtures.add(lathe(TROPHY, 14), gilt, { x: 0, y }, 0.95);
  for (const side of [-1, 1]) {
    fixtures.add(upright(torus(0.19, 0.04)), gilt, { x: side * 0.44, y }, 1.82);
    fixtures.add(
      lathe(COOLER, 12),
      { colour: side < 0 ? '#f08a1c' : TEAL },
      { x: side * 2.9, y },
      0.95,
    );
  }
}

export function buildScoreboard(builder: GymBuilder): void {
  const parts = buildCase(builder);
  buildTable(builder);
  const display = new Digits(builder, { x: 0, y: BOARD.front - 0.03, z: BOARD.centre - 0.45 });
  const board = new TurningScenery(
    [...parts, builder.reflected(display.mesh)],
    { x: 0, y: BOARD.front, z: BOARD.centre },
    TURNED_BOARD,
  );
  builder.scene.add(board.group);
  builder.animate((moment) => {
    board.place(builder.turn);
    for (const number of NUMBERS)
      display.write(number, number.value(moment), 2.4 + 4 * moment.flash(number.event, 0.8));
    display.commit();
  });
}
