// What every cabinet has: a marquee, a coin door and controls.
import type { CabinetArt } from '../../games/contract/cabinet-art';
import type { Point } from '../../sim/math';
import { closed, ORIGIN, roundedBox } from '../../render/modelling/outlines';
import type { Finish } from '../../render/modelling/mesh-batch';
import { block } from '../../render/modelling/shapes';
import { around } from '../../render/modelling/canvas-painter';
import { rod, slab, upright } from '../../render/modelling/solids';
import type { CabinetKit } from './cabinet-kit';
import type { CabinetPrints } from './prints';
import { BLACK, CHROME } from './scene-builder';

/** What a cabinet is built from. `printed` gives a kit whose parts show the artwork. */
export interface CabinetParts {
  cabinetArt: CabinetArt;
  kit: CabinetKit;
  prints: CabinetPrints;
  printed(kit: CabinetKit): CabinetKit;
}

/** Where a cabinet's screen goes. The kit's origin is the screen's middle, and it faces -y. */
export interface ScreenMount {
  kit: CabinetKit;
  width: number;
  height: number;
  /** The exponent of its outline: 2 is an ellipse, and more is squarer. */
  squareness: number;
}

export function backlit(glow: number): Finish {
  return { colour: '#ffffff', roughness: 0.6, glow };
}

export function rectangle(width: number, height: number, rounding = 0.004): Point[] {
  return roundedBox(around(ORIGIN, width, height), rounding);
}

/** The kit's origin is the middle of the marquee's bottom edge, at its face. */
export function buildMarquee(
  { cabinetArt, prints, printed }: CabinetParts,
  kit: CabinetKit,
  depth: number,
): void {
  const { marquee, colours } = cabinetArt;
  kit.add(upright(slab(marquee, -depth, -0.004)), { colour: colours.paint });
  printed(kit).add(prints.cut('marquee', marquee), backlit(1.05));
  kit.edging(closed(marquee), 0.018, { colour: colours.neon, glow: 0.45 });
  cabinetArt.buildTopper(kit.at([0, 0, Math.max(...marquee.map(({ y }) => y))]));
}

export function buildCoinDoor(kit: CabinetKit, height: number): void {
  const outline = rectangle(0.27, height, 0.025);
  kit.add(upright(slab(outline, 0, 0.014)), { ...BLACK, colour: '#262438' });
  kit.edging(closed(outline), 0.008, CHROME, -0.014);
  for (const x of [-0.056, 0.056]) {
    kit.add(block(0.066, 0.012, height * 0.3), CHROME, [x, -0.016, 0]);
    kit.add(block(0.046, 0.012, height * 0.22), { colour: '#ff4a14', glow: 2.2 }, [
      x,
      -0.022,
      height * 0.04,
    ]);
    kit.add(block(0.008, 0.012, height * 0.12), BLACK, [x, -0.024, height * 0.09]);
    kit.add(block(0.05, 0.012, height * 0.14), CHROME, [x, -0.016, -height * 0.3]);
  }
}

export function buildControls(kit: CabinetKit, colours: readonly string[]): void {
  kit.add(rod(0.045, 0, 0.01, 14), BLACK, [-0.17, 0, 0]);
  kit.add(rod(0.008, 0, 0.09), CHROME, [-0.17, 0, 0]);
  kit.ball([-0.17, 0, 0.105], 0.041, '#ff2418', 0.5);
  for (const [index, colour] of colours.entries()) {
    const at = [0.03 + index * 0.095, (index % 2) * 0.04 - 0.02, 0] as const;
    kit.add(rod(0.033, 0, 0.012, 12), BLACK, at);
    kit.add(rod(0.024, 0, 0.03, 12), { colour, glow: 1.6 }, at);
  }
}
