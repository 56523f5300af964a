// What every machine has: a marquee, a coin door, and something to hold on to.
import type { Livery } from '../../games/contract/cabinet-art';
import type { Point } from '../../sim/math';
import { ORIGIN, roundedBox } from '../../render/modelling/outlines';
import type { Finish } from '../../render/modelling/mesh-batch';
import { block } from '../../render/modelling/shapes';
import { around } from '../../render/modelling/canvas-painter';
import { rod, slab, upright } from '../../render/modelling/solids';
import { closed, type Bench } from './cabinet-kit';
import type { Prints } from './prints';
import { BLACK, CHROME } from './scene-builder';

/** What a body is built with: a bench for plain parts, and the same frame for printed ones. */
export interface Job {
  livery: Livery;
  bench: Bench;
  prints: Prints;
  printed(bench: Bench): Bench;
}

/** Where a body wants its screen. The bench's origin is the screen's middle, and it faces -y. */
export interface Socket {
  bench: Bench;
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

/** The bench's origin is the middle of the marquee's bottom edge, at its face. */
export function buildMarquee({ livery, prints, printed }: Job, bench: Bench, depth: number): void {
  const { marquee, colours } = livery;
  bench.add(upright(slab(marquee, -depth, -0.004)), { colour: colours.paint });
  printed(bench).add(prints.cut('marquee', marquee), backlit(1.05));
  bench.edging(closed(marquee), 0.018, { colour: colours.neon, glow: 0.45 });
  livery.buildTopper(bench.at([0, 0, Math.max(...marquee.map(({ y }) => y))]));
}

export function buildCoinDoor(bench: Bench, height: number): void {
  const outline = rectangle(0.27, height, 0.025);
  bench.add(upright(slab(outline, 0, 0.014)), { ...BLACK, colour: '#262438' });
  bench.edging(closed(outline), 0.008, CHROME, -0.014);
  for (const x of [-0.056, 0.056]) {
    bench.add(block(0.066, 0.012, height * 0.3), CHROME, [x, -0.016, 0]);
    bench.add(block(0.046, 0.012, height * 0.22), { colour: '#ff4a14', glow: 2.2 }, [
      x,
      -0.022,
      height * 0.04,
    ]);
    bench.add(block(0.008, 0.012, height * 0.12), BLACK, [x, -0.024, height * 0.09]);
    bench.add(block(0.05, 0.012, height * 0.14), CHROME, [x, -0.016, -height * 0.3]);
  }
}

export function buildControls(bench: Bench, colours: readonly string[]): void {
  bench.add(rod(0.045, 0, 0.01, 14), BLACK, [-0.17, 0, 0]);
  bench.add(rod(0.008, 0, 0.09), CHROME, [-0.17, 0, 0]);
  bench.ball([-0.17, 0, 0.105], 0.041, '#ff2418', 0.5);
  for (const [index, colour] of colours.entries()) {
    const at = [0.03 + index * 0.095, (index % 2) * 0.04 - 0.02, 0] as const;
    bench.add(rod(0.033, 0, 0.012, 12), BLACK, at);
    bench.add(rod(0.024, 0, 0.03, 12), { colour, glow: 1.6 }, at);
  }
}
