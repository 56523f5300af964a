// The two decks between the lanes, which carry the ramps and frame the bumpers.
import { itemAt } from '../../../sim/data';
import { TAU } from '../../../sim/math';
import { mirrored, points } from '../../../stage/outlines';
import { neon } from '../../../stage/parts-bin';
import { raised, slab, wire } from '../../../stage/solids';
import * as layout from '../rules/table/layout';
import { pointsOf } from '../rules/table/outline';
import {
  flasher,
  looped,
  nut,
  plastic,
  PLASTIC_THICKNESS,
  post,
  rail,
  subdivided,
} from './fittings';
import {
  BLACK,
  CHROME,
  CYAN,
  GREEN,
  INK,
  NAVY,
  ORANGE,
  PINK,
  sideColour,
  WARM_WHITE,
  YELLOW,
} from './palette';
import { chevron } from './playfield';
import type { Workshop } from './workshop';

export const DECK_TOP = 14;

export function buildIslands(shop: Workshop): void {
  const { prints, art, lighting } = shop;
  for (const [index, island] of [layout.LEFT_ISLAND, layout.RIGHT_ISLAND].entries()) {
    const side = itemAt(layout.SIDES, index);
    const outline = pointsOf(island, 8);
    rail(shop, looped(outline).slice(1), DECK_TOP, CHROME, NAVY);
    rail(shop, outline.slice(0, 2), DECK_TOP, CHROME, NAVY);
    shop.hardware.add(slab(outline, 0, DECK_TOP - PLASTIC_THICKNESS), BLACK);
    plastic(shop, {
      outline,
      height: DECK_TOP - PLASTIC_THICKNESS,
      border: side < 0 ? YELLOW : ORANGE,
      paint: () => {
        prints.fill('#05062a88').glow({ x: side * 160, y: 760 }, 130, sideColour(side), 0.35);
        art.stars(prints, 700);
        if (side < 0) paintLeftDeck(shop);
      },
    });
    const lamp = lighting.lamp(
      (moment) => 0.12 + moment.flash('rampMade', 0.9, index) + moment.flash('goal', 2),
    );
    flasher(shop, { x: side * 108, y: 872 }, DECK_TOP, side < 0 ? CYAN : PINK, lamp);
    for (const at of mirrored(points(107, 563, 168, 541), side)) {
      post(shop, at, side < 0 ? CYAN : PINK, 24, 4);
      nut(shop, at, 24);
    }
    lighting.pool({ x: side * 85, y: 560 }, { colour: WARM_WHITE, radius: 110, strength: 1.8 });
    lighting.pool(
      { x: side * 238, y: 620 },
      { colour: side < 0 ? GREEN : PINK, radius: 100, strength: 1.8 },
    );
  }
  const bankLamp = lighting.lamp(
    (moment) => 0.3 + 0.6 * moment.flash('dropTarget', 0.3) + moment.flash('dropBankDone', 1.2),
  );
  flasher(shop, { x: -92, y: 640 }, DECK_TOP, '#ff3a20', bankLamp);
  const pad = subdivided(pointsOf(layout.EXIT_PAD, 5), 6);
  shop.hardware.add(wire(raised(pad, 10), layout.WALL_RADIUS), neon(ORANGE, 0.6));
}

function paintLeftDeck({ prints }: Workshop): void {
  for (let y = 640; y < 790; y += 21) chevron(prints, { x: -211, y }, ORANGE, 12);
  prints.glow({ x: -66, y: 620 }, 80, PINK, 0.8);
  const lettering = { colour: ['#ffffff', YELLOW], outlines: [[INK, 0.35]], stretch: 1.4 } as const;
  prints.text('JET', { x: -60, y: 608 }, 17, { ...lettering, angle: TAU / 18 });
}
