// The pictures that the table's paint is made of: nebula, stars and planets.
import { TAU, type Point } from '../../../../sim/math';
import { between, seeded, uniform } from '../../../../sim/random';
import {
  clouds,
  colourRamp,
  mixRgb,
  paintPixels,
  type Rgb,
} from '../../../../render/modelling/noise';
import { ORIGIN, star } from '../../../../render/modelling/outlines';
import { around, type Area, type CanvasPainter } from '../../../../render/modelling/canvas-painter';

// prettier-ignore
const RAMPS = {
  warm: [[5, 6, 28], [22, 16, 88], [96, 26, 156], [230, 52, 160], [255, 196, 170]],
  cool: [[4, 7, 30], [10, 28, 100], [16, 80, 182], [36, 184, 232], [210, 250, 255]],
  gas: [[110, 24, 52], [214, 70, 36], [255, 146, 48], [255, 226, 168], [230, 104, 50]],
  ice: [[8, 30, 120], [20, 110, 210], [60, 200, 235], [230, 252, 255]],
} as const satisfies Record<string, readonly Rgb[]>;
const RING_COLOURS = ['#ffe2b0', '#c9773c', '#ffd08a', '#3a1c40', '#ffe2b0', '#e09a50', '#ffd08a'];

function nebulaAt(u: number, v: number): Rgb {
  const x = u * 3.4 + 11;
  const y = v * 5.8 + 4;
  const swirl = clouds(x, y, 3);
  const density = (clouds(x * 1.3 + swirl * 2.6, y * 1.3 - swirl * 2, 5) - 0.27) * 1.85;
  const hue = Math.min(
    1,
    Math.max(0, (clouds(x * 0.6 + 30, y * 0.6, 2) - 0.5) * 3 + 1.1 - u * 1.1),
  );
  return mixRgb(colourRamp(RAMPS.warm, density), colourRamp(RAMPS.cool, density), hue);
}

function gasAt(u: number, v: number): Rgb {
  // Around a circle, so that the map has no seam on a globe.
  const [x, y] = [Math.cos(u * TAU), Math.sin(u * TAU)];
  const eddies = clouds(x * 2 + 5, y * 2 + v * 9, 3);
  return colourRamp(RAMPS.gas, clouds(x * 0.25 + 3, v * 16 + eddies * 2.4, 4) * 2.4 - 0.7);
}

function iceAt(u: number, v: number): Rgb {
  return colourRamp(RAMPS.ice, clouds(u * 7, v * 9, 4) * 2.4 - 0.7);
}

export class SpaceArt {
  readonly nebula = paintPixels(240, 400, nebulaAt);
  readonly gas = paintPixels(192, 192, gasAt);
  readonly ice = paintPixels(96, 96, iceAt);
  private readonly random = seeded(3);

  stars(
    painter: CanvasPainter,
    count: number,
    { left, bottom, width, height }: Area = painter.area,
  ): void {
    const { random } = this;
    for (let index = 0; index < count; index++) {
      const at = { x: left + uniform(random) * width, y: bottom + uniform(random) * height };
      const radius = 0.3 + uniform(random) ** 6;
      painter.circle(at, radius).fill(`rgb(220 235 255 / ${between(random, 0.3, 1)})`);
      if (index % 45 === 0)
        painter
          .glow(at, 10, '#9fd0ff', 0.6)
          .polygon(star(at, 7, 1, 4))
          .fill('#ffffff');
    }
  }

  planet(painter: CanvasPainter, centre: Point, radius: number, surface: HTMLCanvasElement): void {
    const lit = { x: -radius * 0.4, y: radius * 0.4 };
    painter.at(centre, 0.3, () => {
      painter.glow(ORIGIN, radius * 1.7, '#5a8cff', 0.7);
      painter.circle(ORIGIN, radius).inside(() => {
        painter.image(surface, around(ORIGIN, 2 * radius));
        painter.fill(
          painter.radial(lit, radius * 1.6, '#ffffff44', '#ffffff00', '#14083a77', '#0a0428f8'),
        );
        painter.stroke('#8fc4ff66', radius * 0.07);
      });
    });
  }

  ringedPlanet(painter: CanvasPainter, centre: Point, radius: number): void {
    const rings = (from: number): void => {
      for (const [index, colour] of RING_COLOURS.entries()) {
        const span = radius * (1.28 + index * 0.065);
        painter.context.beginPath();
        painter.context.ellipse(centre.x, centre.y, span, span * 0.27, 0.3, from, from + Math.PI);
        painter.stroke(colour, radius * 0.04);
      }
    };
    rings(0);
    this.planet(painter, centre, radius, this.gas);
    rings(Math.PI);
  }
}
