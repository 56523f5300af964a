import type { CanvasTexture, WebGLRenderer } from 'three';
import { createCanvas } from '../modelling/canvas-painter';

/** About three times the pixels of a cabinet's screen, which is where a small painting is seen. */
const SMALL_PIXELS = 400_000;

export type PaintingSize = 'small' | 'full';

/** By halves, because every browser's filter averages four pixels well, and not every one more. */
function smallCopyOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  if (canvas.width * canvas.height <= SMALL_PIXELS) return canvas;
  const half = createCanvas(Math.ceil(canvas.width / 2), Math.ceil(canvas.height / 2));
  half.drawImage(canvas, 0, 0, half.canvas.width, half.canvas.height);
  const small = smallCopyOf(half.canvas);
  // Safari counts a canvas against the page until it is collected.
  if (small !== half.canvas) half.canvas.width = 0;
  return small;
}

/** A canvas texture, which the GPU holds either whole or as a small copy. */
export class Painting {
  /** The last frame in which a view wanted it whole. */
  fullAt = -1;
  private readonly full: HTMLCanvasElement;
  private small: HTMLCanvasElement | null = null;
  /** The texture's version as this left it. Another means that the canvas has been painted on. */
  private version = -1;

  constructor(private readonly texture: CanvasTexture) {
    this.full = texture.image;
  }

  isAt(size: PaintingSize): boolean {
    const { texture, full } = this;
    if (size === 'full' || full.width * full.height <= SMALL_PIXELS) return texture.image === full;
    return texture.image === this.small && texture.version === this.version;
  }

  upload(webgl: Pick<WebGLRenderer, 'initTexture'>, size: PaintingSize): void {
    const { texture, full } = this;
    if (!this.isAt(size)) {
      if (texture.version !== this.version) this.small = null;
      // A texture's storage cannot change its size.
      texture.dispose();
      texture.image = size === 'full' ? full : (this.small ??= smallCopyOf(full));
      texture.needsUpdate = true;
      this.version = texture.version;
    }
    webgl.initTexture(texture);
  }
}
