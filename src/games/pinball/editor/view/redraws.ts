// When the editor's picture is drawn: only if it has changed, and once more at full resolution when it has
// come to rest on a machine that has to draw it coarsely while it moves.
import type { Renderer } from '../../../../render/renderer';

/** In milliseconds. */
const REST = 300;

export class Redraws {
  /** Whether a sharper frame is still to come. */
  isCoarse = false;
  private last: readonly unknown[] = [];
  private changedAt = 0;

  constructor(private readonly renderer: Renderer) {}

  /** For when something else has had the canvas. */
  readonly forget = (): void => void (this.last = []);

  /** `inputs` are all that the picture depends on. While it `isHeld`, a slow frame would only be in the way. */
  offer(inputs: readonly unknown[], isHeld: boolean, draw: () => void): void {
    const { renderer, last } = this;
    const now = performance.now();
    this.last = [...inputs, renderer.window.x, renderer.window.y, renderer.graphics];
    // A program that asks for a frame may read its pixels, which are kept only until they are shown.
    if (!renderer.hasFrameLoop || this.last.some((each, index) => each !== last[index])) {
      [this.changedAt, this.isCoarse] = [now, renderer.resolution < 1];
      draw();
    } else if (this.isCoarse && !isHeld && now - this.changedAt > REST) {
      this.isCoarse = false;
      renderer.fixedQuality = renderer.quality;
      try {
        draw();
      } finally {
        renderer.fixedQuality = null;
      }
    }
  }
}
