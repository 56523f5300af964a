// Draws on the board's overlay, in the table's millimetres.
import { TAU, type Point } from '../../../../sim/math';
import type { BoardCamera, Place } from './camera';

/** Under a line, so that it shows on any paint. */
export const CASING = '#05040fb0';

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: BoardCamera,
  ) {}

  /** Begins a path. A single place makes a dot. */
  trace(places: readonly Place[]): this {
    const { context, camera } = this;
    context.beginPath();
    for (const place of places) {
      const { x, y } = camera.toBoard(place);
      context.lineTo(x, y);
      // A line that has no length is not drawn.
      if (places.length === 1) context.lineTo(x + 0.01, y);
    }
    return this;
  }

  /** `width` is in pixels. */
  stroke(colour: string, width: number, opacity = 1, dashes: number[] = []): this {
    const { context } = this;
    Object.assign(context, { strokeStyle: colour, lineWidth: width, globalAlpha: opacity });
    context.setLineDash(dashes);
    context.stroke();
    context.globalAlpha = 1;
    return this;
  }

  /** At a point of the board. */
  circle({ x, y }: Point, radius: number): this {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, TAU);
    return this;
  }

  fill(colour: string): this {
    this.context.fillStyle = colour;
    this.context.fill();
    return this;
  }
}
