import { TAU } from '../../sim/math';
import type { CabinetArt } from '../../games/contract/cabinet-art';
import { closed, mirrored, ORIGIN, points, regular } from '../../render/modelling/outlines';
import { block, roundedBlock } from '../../render/modelling/shapes';
import { torus, slab, upright } from '../../render/modelling/solids';
import {
  backlit,
  buildCoinDoor,
  buildControls,
  buildMarquee,
  rectangle,
  type CabinetParts,
  type ScreenMount,
} from './fittings';
import { BLACK, CHROME, CYAN, PINK } from './scene-builder';

type Body = Exclude<CabinetArt['body'], 'table'>;

const BACK = 0.45;
const TOP = 1.72;
const BRASS = { colour: '#f0b050', metalness: 0.8, glow: 0.15 };

function buildSides(
  { cabinetArt, kit, prints, printed }: CabinetParts,
  { width, profile }: Body,
): void {
  const outline = [...profile, ...points(-BACK, TOP, -BACK, 0)];
  for (const side of [-1, 1]) {
    // Turned to face outward. The profile's depth then runs to the left on the right side.
    const wall = kit.at([(side * width) / 2, 0, 0], 0, (side * TAU) / 4);
    const shape = mirrored(outline, -side);
    wall.add(upright(slab(shape, -0.02, 0.02)), { colour: cabinetArt.colours.paint, glow: 0.06 });
    printed(wall).add(prints.cut('side', shape), backlit(0.3), [0, -0.023, 0]);
    wall.edging(mirrored(profile, -side), 0.011, kit.finish(cabinetArt.colours.neon, 2.2), -0.016);
  }
}

function buildDeck(
  { cabinetArt: { colours }, kit, prints, printed }: CabinetParts,
  width: number,
): void {
  const deck = kit.at([0, -0.39, 1.02], 0.34);
  deck.add(
    roundedBlock(width - 0.03, 0.42, 0.07, 0.015),
    { colour: colours.paint, glow: 0.1 },
    [0, 0, -0.072],
  );
  printed(deck.at([0, 0, 0], -TAU / 4)).add(
    prints.cut(
      'front',
      rectangle(width - 0.08, 0.36).map(({ x, y }) => ({ x, y: y - 0.28 })),
    ),
    backlit(0.25),
    [0, 0, 0.28],
  );
  buildControls(deck, [colours.neon, PINK, CYAN]);
  const lip = kit.at([0, -0.6, 0.9]);
  lip.add(block(width - 0.02, 0.3, 0.1), { colour: colours.paint, glow: 0.08 }, [0, 0.15, -0.055]);
  printed(lip).add(
    prints.cut('slogan', rectangle(width - 0.08, 0.07)),
    backlit(1.1),
    [0, -0.003, 0],
  );
}

export function buildUpright(parts: CabinetParts, body: Body): ScreenMount {
  const { cabinetArt, kit, prints, printed } = parts;
  const { width, hasPorthole } = body;
  buildSides(parts, body);
  buildDeck(parts, width);
  kit.add(block(width, BACK, TOP), BLACK, [0, BACK / 2, 0]);
  kit.add(block(width, 0.29, 0.9), BLACK, [0, -0.145, 0]);
  printed(kit).add(prints.cut('front', rectangle(width, 0.82)), backlit(0.22), [0, -0.295, 0.49]);
  buildCoinDoor(kit.at([0, -0.295, 0.52]), 0.33);
  kit.add(block(width, 0.02, 0.08), CHROME, [0, -0.3, 0.02]);
  kit.edging(
    points(-width / 2, 0.02, width / 2, 0.02),
    0.009,
    kit.finish(cabinetArt.colours.neon, 2.6),
    -0.33,
  );
  buildMarquee(parts, kit.at([0, -0.44, TOP]), 0.44 + BACK);

  const bezel = kit.at([0, -0.14, 1.39], -0.2);
  bezel.add(
    block(width, 0.02, 0.72),
    { colour: cabinetArt.colours.paint, shade: 0.3, glow: 0.25 },
    [0, 0.014, -0.36],
  );
  if (hasPorthole) {
    bezel.add(upright(torus(0.305, 0.03)), BRASS, [0, -0.01, 0]);
    for (const { x, y } of regular(ORIGIN, 0.305, 12))
      bezel.ball([x, -0.04, y], 0.013, '#fff0c0', 0.7);
    return { kit: bezel, width: 0.58, height: 0.58, squareness: 2 };
  }
  const screen = { width: width - 0.11, height: 0.53 };
  bezel.edging(closed(rectangle(screen.width, screen.height, 0.06)), 0.02, {
    ...BLACK,
    roughness: 0.2,
  });
  return { kit: bezel, ...screen, squareness: 14 };
}
