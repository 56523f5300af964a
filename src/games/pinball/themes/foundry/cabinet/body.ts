// The usual cabinet, clad in riveted iron: vents along the inside, a steam main on the left and a chain on the right.
import { TAU } from '../../../../../sim/math';
import { around } from '../../../../../render/modelling/canvas-painter';
import { MeshBatch } from '../../../../../render/modelling/mesh-batch';
import { ORIGIN, roundedBox } from '../../../../../render/modelling/outlines';
import { block } from '../../../../../render/modelling/shapes';
import { rod, torus, wire } from '../../../../../render/modelling/solids';
import { SIDES } from '../../../rules/table/cabinet';
import { buildBareApron } from '../../../view/cabinet/apron';
import { buildBody, raked, RIM } from '../../../view/cabinet/body';
import { BACK_Y, INNER_HALF_WIDTH } from '../../../view/dimensions';
import { fillWithText } from '../../../view/lettering';
import type { SceneBuilder } from '../../../view/scene-builder';
import type { Theme } from '../../theme';
import { plate } from '../art/metalwork';
import { chain, hot, MOLTEN, pathOf, pipe, rivet } from '../hardware';
import { BRASS, COPPER, IRON, RED_LEAD, STEEL } from '../palette';
import { buildDial } from '../toys/gauge';
import { readingOf } from '../toys/readings';

const BAY = 70;
const MAIN_X = -INNER_HALF_WIDTH - 5;
// prettier-ignore
const STEAM_MAIN = pathOf(
  -272, 108, 26, -272, 108, 50, -282, 122, 66,
  MAIN_X, 165, 70, MAIN_X, 200, 72, MAIN_X, 330, 80,
  MAIN_X, 450, 87, MAIN_X, 468, 84, MAIN_X, 474, 70,
);

export function buildIronApron(builder: SceneBuilder, theme: Theme): void {
  const { prints } = builder;
  for (const { title, detail, ...at } of buildBareApron(builder, theme)) {
    plate(prints, roundedBox(around(at, 78, 30), 3), 'brass');
    for (const [words, rise] of [
      [title, 6],
      [detail, -6],
    ] as const)
      fillWithText(prints, words, around({ x: at.x, y: at.y + rise }, 68, 13), {
        colour: '#140c06',
      });
  }
}

export function buildIronBody(builder: SceneBuilder, theme: Theme): void {
  const { fixtures, lighting } = builder;
  buildBody(builder, theme);
  const vents = new MeshBatch();
  const lamp = lighting.lamp((moment) => 0.75 + 0.4 * moment.show.strength);
  const top = RIM.front + 6;
  for (const side of SIDES) {
    const [x, face] = [side * (INNER_HALF_WIDTH + 11), side * (INNER_HALF_WIDTH - 1)];
    fixtures.add(raked(block(25, BACK_Y, 2).translate(x, BACK_Y / 2, top - 1)), {
      ...IRON,
      shade: 0.6,
    });
    fixtures.add(raked(block(1.5, BACK_Y, RIM.front - 8).translate(face, BACK_Y / 2, 0)), IRON);
    fixtures.add(raked(wire(pathOf(face, 0, top, face, BACK_Y, top), 2.6, 8)), COPPER);
    for (let y = 20; y < BACK_Y; y += BAY / 2)
      fixtures.add(raked(rivet(3.2).translate(x + 2 * side, y, top + 1)), BRASS);
    for (let y = 390; y < BACK_Y - BAY; y += BAY) {
      fixtures.add(raked(block(5, 11, top - 2).translate(face, y, 0)), IRON);
      for (const height of [12, 20, 28])
        vents.add(raked(block(3, 38, 3.2).translate(face, y + BAY / 2, height)), hot(0.95, lamp));
    }
  }
  builder.addShaded(vents, ORIGIN, 0, MOLTEN);
  buildSteamMain(builder);
  for (const y of [150, 275, 400]) {
    const [x, hook] = [INNER_HALF_WIDTH - 5, top - 2 + y * RIM.risePerMillimetre];
    chain(
      fixtures,
      pathOf(x, y, hook, x, y + 40, hook - 12, x, y + 85, hook - 10, x, y + 125, hook + 7),
      4.2,
      STEEL,
    );
    fixtures.add(rod(4, hook - 3, hook + 5), BRASS, { x, y });
  }
}

function buildSteamMain(builder: SceneBuilder): void {
  const { fixtures } = builder;
  const valve = { x: MAIN_X, y: 222 };
  pipe(fixtures, STEAM_MAIN, 8, 76);
  fixtures.add(rod(12, 28, 36, 12), BRASS, STEAM_MAIN[0]);
  fixtures.add(rod(3, 72, 96), BRASS, valve).add(torus(16, 2.2, 93), RED_LEAD, valve);
  for (let spoke = 0; spoke < 5; spoke++)
    fixtures.add(
      wire(pathOf(0, 0, 92, 16, 0, 93), 1.4, 1).rotateZ((spoke * TAU) / 5),
      RED_LEAD,
      valve,
    );
  buildDial(builder, { x: MAIN_X + 2, y: 324, height: 104 }, 0.35, readingOf(builder.table));
}
