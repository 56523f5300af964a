// Screen printing: flat inks, a dark keyline round each shape, and halftone dots in place of gradients.
import { TAU, type Point } from '../../../../../sim/math';
import type { Area, CanvasPainter } from '../../../../../render/modelling/canvas-painter';
import { polar } from '../../../../../render/modelling/outlines';
import { INK } from '../palette';

/** SVG path data with y up, a closed outline, or a path. */
export type Shape = string | readonly Point[] | Path2D;
/** A picture about its origin. */
export type Motif = (pen: Pen) => void;

/** Keylines are printed this much wider than drawn, or they fade away from the player's low view. */
const BOLDNESS = 1.35;
const EVERYWHERE = 'M-2000-2000h4000v4000h-4000Z';

export function through(line: readonly Point[]): string {
  return `M${line.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

function pathOf(shape: Shape): Path2D {
  if (shape instanceof Path2D) return shape;
  return new Path2D(typeof shape === 'string' ? shape : `${through(shape)}Z`);
}

export function oval(x: number, y: number, across: number, up = across): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, up, 0, 0, TAU);
  return path;
}

/** About its centre. */
export function rectangle(
  x: number,
  y: number,
  width: number,
  height: number,
  rounding = 0,
): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, rounding);
  return path;
}

/** The part of a ring between two radii and two angles. */
export function sector(
  { x, y }: Point,
  inner: number,
  outer: number,
  from: number,
  to: number,
): Path2D {
  const path = new Path2D();
  path.arc(x, y, outer, from, to);
  path.arc(x, y, inner, to, from, true);
  path.closePath();
  return path;
}

export function scalloped(centre: Point, radius: number, lobes: number, depth: number): Point[] {
  return Array.from({ length: 8 * lobes }, (_, step) =>
    polar(centre, radius + depth * Math.sin(((step % 8) * Math.PI) / 8), (step * TAU) / lobes / 8),
  );
}

export class Pen {
  private readonly context: CanvasRenderingContext2D;

  constructor(readonly painter: CanvasPainter) {
    this.context = painter.context;
  }

  fill(shape: Shape, colour: string | CanvasGradient): this {
    this.context.fillStyle = colour;
    this.context.fill(pathOf(shape));
    return this;
  }

  flood(colour: string | CanvasGradient): this {
    return this.fill(EVERYWHERE, colour);
  }

  line(shape: Shape, width = 1, colour = INK): this {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, lineCap: 'round' });
    this.context.setLineDash([]);
    this.context.stroke(pathOf(shape));
    return this;
  }

  /** A fill with its keyline. */
  ink(shape: Shape, colour: string, keyline = 1.1): this {
    const path = pathOf(shape);
    return this.fill(path, colour).line(path, BOLDNESS * keyline);
  }

  /** A stroke with a keyline on each side. */
  band(shape: Shape, width: number, colour: string): this {
    const path = pathOf(shape);
    return this.line(path, width + 2.8).line(path, width, colour);
  }

  inside(shape: Shape, paint: () => void): this {
    this.context.save();
    this.context.clip(pathOf(shape));
    paint();
    this.context.restore();
    return this;
  }

  blended(mode: GlobalCompositeOperation, paint: () => void): this {
    this.context.globalCompositeOperation = mode;
    paint();
    this.context.globalCompositeOperation = 'source-over';
    return this;
  }

  /** A negative `across` mirrors it. */
  stamp(motif: Motif, at: Point, across = 1, up = Math.abs(across), angle = 0): this {
    this.painter.at(at, angle, () => {
      this.context.scale(across, up);
      motif(this);
    });
    return this;
  }

  /** Wedges all round a point, in each of the colours by turns. */
  rays(
    centre: Point,
    radius: number,
    count: number,
    colours: readonly string[],
    keyline = 0.7,
  ): this {
    for (let ray = 0; ray < count; ray++) {
      const from = TAU / 4 + (ray * TAU) / count;
      this.ink(
        sector(centre, 0, radius, from, from + TAU / count),
        colours[ray % colours.length] as string,
        keyline,
      );
    }
    return this;
  }

  /** `size` gives the radius of the dot at a place, as a share of the pitch. */
  halftone(
    { left, bottom, width, height }: Area,
    pitch: number,
    colour: string,
    size: (x: number, y: number) => number,
  ): this {
    const { context } = this;
    context.fillStyle = colour;
    for (let row = 0, y = bottom; y < bottom + height; row++, y += 0.87 * pitch) {
      context.beginPath();
      for (let x = left + ((row % 2) * pitch) / 2; x < left + width; x += pitch) {
        const radius = pitch * Math.min(0.6, size(x, y));
        if (radius < 0.3) continue;
        context.moveTo(x + radius, y);
        context.arc(x, y, radius, 0, TAU);
      }
      context.fill();
    }
    return this;
  }
}
