// The two decks between the lanes, which carry the ramps and frame the bumpers. They are printed
// much brighter than the playfield, so that the lanes read as channels between them.
import { itemAt } from '../../../sim/data';
import { TAU } from '../../../sim/math';
import { closed, mirrored, points } from '../../../render/modelling/outlines';
import { faded } from '../../../render/modelling/canvas-painter';
import { raised, slab, wire } from '../../../render/modelling/solids';
import * as layout from '../rules/table/layout';
import { pointsOf } from '../rules/table/outline';
import { flasher, nut, plastic, PLASTIC_THICKNESS, post, rail, subdivided } from './fittings';
import { celebration } from './light-show';
import { BLACK, INK, ORANGE, RUBBER, sideColour, YELLOW } from './palette';
import { chevron } from './playfield';
import type { SceneBuilder } from './scene-builder';

const DECK_TOP = 14;
const DECK_COLOURS = [
  ['#1440e0', '#18a8f0'],
  ['#5a1cd8', '#e02aa8'],
] as const;

export function buildIslands(builder: SceneBuilder): void {
  const { lighting } = builder;
  for (const [index, island] of [layout.LEFT_ISLAND, layout.RIGHT_ISLAND].entries()) {
    const side = itemAt(layout.SIDES, index);
    const colour = sideColour(side);
    const outline = pointsOf(island, 8);
    const height = DECK_TOP - PLASTIC_THICKNESS;
    // In two runs, because a rail cannot close on itself.
    for (const run of [closed(outline).slice(1), outline.slice(0, 2)]) {
      rail(builder, run, DECK_TOP);
    }
    builder.fixtures.add(slab(outline, 0, height), BLACK);
    plastic(builder, { outline, height, border: ORANGE, paint: () => paintDeck(builder, index) });

    const lamp = lighting.lamp(
      (moment) =>
        0.03 +
        moment.flash('rampMade', 0.9, index) +
        celebration(moment) * moment.chase(index / 2, 1.5),
    );
    flasher(builder, { x: side * 108, y: 872 }, DECK_TOP, colour, lamp);
    for (const at of mirrored(points(107, 563, 168, 541, 131, 730, 131, 800, 72, 890), side)) {
      post(builder, at, ORANGE, 28, 5);
      nut(builder, at, 28);
    }
  }
  const bankLamp = lighting.lamp(
    (moment) => 0.04 + 0.6 * moment.flash('dropTarget', 0.3) + moment.flash('dropBankDone', 1.2),
  );
  flasher(builder, { x: -98, y: 652 }, DECK_TOP, '#ff3a20', bankLamp);
  const pad = subdivided(pointsOf(layout.EXIT_PAD, 5), 6);
  builder.fixtures.add(wire(raised(pad, 9), layout.WALL_RADIUS), RUBBER);
}

function paintDeck({ prints, art }: SceneBuilder, index: number): void {
  const side = itemAt(layout.SIDES, index);
  const wash = itemAt(DECK_COLOURS, index).map((colour) => faded(colour, 0.8));
  prints.box().fill(prints.linear({ x: 0, y: 560 }, { x: 0, y: 900 }, ...wash));
  art.stars(prints, 700);
  // Dark under the ramp, so that its arrows and a ball on it stand out.
  prints.line(itemAt(layout.RAMPS, index).path.slice(0, 6)).stroke('#07082a66', 50);
  if (side > 0) return;
  for (let y = 640; y < 790; y += 21) chevron(prints, { x: -213, y }, YELLOW, 12);
  const lettering = { colour: ['#ffffff', YELLOW], outlines: [[INK, 0.35]], stretch: 1.4 } as const;
  prints.text('JET', { x: -54, y: 634 }, 19, { ...lettering, angle: -TAU / 18 });
}
