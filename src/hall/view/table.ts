// A pinball table. Its game is shown where the playfield would be.
import { TAU } from '../../sim/math';
import { closed, mirrored, points } from '../../render/modelling/outlines';
import { block } from '../../render/modelling/shapes';
import { rod, slab, lathe, upright } from '../../render/modelling/solids';
import type { CabinetKit } from './cabinet-kit';
import {
  backlit,
  buildCoinDoor,
  buildMarquee,
  rectangle,
  type CabinetParts,
  type ScreenMount,
} from './fittings';
import { CHROME, CYAN, YELLOW } from './scene-builder';

const HALF_WIDTH = 0.38;
const [FRONT, BACK] = [0.72, 0.5];
const HEIGHT = { underside: 0.58, front: 0.9, back: 1.32 };
const SLOPE = Math.atan2(HEIGHT.back - HEIGHT.front, FRONT + BACK);
const BULB_PITCH = 0.075;

function buildBulbs(kit: CabinetKit, lamps: readonly number[]): void {
  const across = Array.from({ length: 12 }, (_, step) => (step - 5.5) * BULB_PITCH);
  const down = Array.from({ length: 10 }, (_, step) => 0.765 - step * BULB_PITCH);
  const places = [
    ...down.toReversed().map((z) => [-0.425, z]),
    ...across.map((x) => [x, 0.82]),
    ...down.map((z) => [0.425, z]),
  ];
  for (const [index, [x = 0, z = 0]] of places.entries()) {
    kit.with({ lamp: lamps[index % lamps.length] }).ball([x, -0.012, z], 0.013, '#ffd8a0', 4);
  }
}

/** `chasers` are lamps that light in turn. */
export function buildTable(parts: CabinetParts, chasers: readonly number[]): ScreenMount {
  const {
    cabinetArt: { colours },
    kit,
    prints,
    printed,
  } = parts;
  const { underside, front, back } = HEIGHT;
  const profile = points(FRONT, underside, FRONT, front, -BACK, back, -BACK, underside + 0.1);
  kit
    .at([0, 0, 0], 0, -TAU / 4)
    .add(upright(slab(profile, -HALF_WIDTH, HALF_WIDTH)), { colour: colours.paint, glow: 0.1 });
  for (const side of [-1, 1]) {
    const wall = kit.at([side * HALF_WIDTH, 0, 0], 0, (side * TAU) / 4);
    printed(wall).add(prints.cut('side', mirrored(profile, -side)), backlit(0.4), [0, -0.003, 0]);
    wall.edging(mirrored(profile.slice(1, 3), -side), 0.016, CHROME);
    for (const y of [-FRONT + 0.02, BACK - 0.04]) {
      const leg = lathe([0.035, 0, 0.035, 0.015, 0.012, 0.03, 0.02, 0.12, 0.034, 0.82, 0, 0.82], 8);
      kit.add(leg, CHROME, [side * HALF_WIDTH, y, 0]);
    }
  }
  const face = kit.at([0, -FRONT - 0.003, (underside + front) / 2]);
  printed(face).add(
    prints.cut(
      'front',
      rectangle(2 * HALF_WIDTH, front - underside).map(({ x, y }) => ({ x, y: y - 0.3 })),
    ),
    backlit(0.55),
    [0, 0, 0.3],
  );
  buildCoinDoor(face, 0.23);
  face.ball([0.29, -0.07, 0.08], 0.026, '#ff3018', 0.6);
  face.add(upright(rod(0.008, 0, 0.07)), CHROME, [0.29, 0, 0.08]);
  face.ball([-0.27, 0, 0.08], 0.02, YELLOW, 1.5);
  kit.add(block(2 * HALF_WIDTH + 0.04, 0.07, 0.035), CHROME, [0, -FRONT + 0.02, front - 0.015]);
  kit.edging(
    points(-HALF_WIDTH, underside, HALF_WIDTH, underside),
    0.009,
    kit.finish(colours.neon, 2.6),
    -FRONT,
  );

  const head = kit.at([0, BACK - 0.08, back - 0.02]);
  buildMarquee(parts, head, 0.26);
  head
    .at([0, 0, 0.4])
    .edging(closed(rectangle(0.77, 0.76, 0.03)), 0.007, head.finish(colours.neon, 2.6), -0.01);
  buildBulbs(head, chasers);

  const glass = kit.at([0, (BACK - FRONT) / 2 - 0.02, (front + back) / 2], SLOPE - TAU / 4);
  for (const side of [-1, 1]) {
    glass.edging(
      points(side * 0.352, -0.6, side * 0.352, 0.6),
      0.005,
      glass.finish(side < 0 ? CYAN : colours.neon, 2.4),
      -0.012,
    );
  }
  return { kit: glass, width: 0.69, height: 1.18, squareness: 40 };
}
