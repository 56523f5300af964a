// Draws one large picture, and makes a PNG of it.
import { QUALITIES, type Quality } from '../../render/pipeline/quality';
import type { Renderer } from '../../render/renderer';
import type { Drawable } from '../../render/view';
import { withFixedPicture } from '../fixed-picture';
import { sizeOf, type Size } from '../shapes';

/** The long sides that are tried, each when the one before is refused. */
const LONG_SIDES = [3840, 2560, 1920, 1280];
const LOST = 'The browser took the graphics away. When they are back, try a smaller size.';

export interface Photo extends Size {
  png: Blob;
}

function qualityFor({ width, height }: Size): Quality {
  const { high } = QUALITIES;
  if (width * height <= high.pixels) return high;
  // Glow reaches a number of pixels, so it would look tighter here than it does on a screen.
  return { ...high, bloomShrink: 2 * high.bloomShrink };
}

/** Null if the GPU refuses that size. The canvas is read at once, before the browser clears it. */
function tryToDraw(
  renderer: Renderer,
  view: Drawable,
  size: Size,
  update: () => void,
): Promise<Blob | null> | null {
  const gl = renderer.webgl.getContext();
  const limits = [gl.MAX_RENDERBUFFER_SIZE, gl.MAX_TEXTURE_SIZE];
  if (limits.some((limit) => gl.getParameter(limit) < Math.max(size.width, size.height)))
    return null;
  const quality = qualityFor(size);
  // Drawing alone would change the meshes only later, between frames.
  Array.from(view.detail?.begin(quality.detail) ?? []);
  // An earlier error is not this picture's.
  gl.getError();
  withFixedPicture(renderer, { ...size, quality }, () => {
    update();
    renderer.draw(view);
  });
  const isWhole = gl.drawingBufferWidth === size.width && gl.drawingBufferHeight === size.height;
  if (gl.getError() !== gl.NO_ERROR || !isWhole) return null;
  return new Promise((resolve) => renderer.webgl.domElement.toBlob(resolve, 'image/png'));
}

/** At full quality, and as near to `longSide` as the GPU allows. `update` places the view for the renderer's aspect. */
export async function capture(
  renderer: Renderer,
  view: Drawable,
  { aspect, longSide }: { aspect: number; longSide: number },
  update: () => void,
): Promise<Photo> {
  for (const side of LONG_SIDES.filter((each) => each <= longSide)) {
    const size = sizeOf(aspect, side);
    const png = await tryToDraw(renderer, view, size, update);
    if (renderer.webgl.getContext().isContextLost()) throw new Error(LOST);
    if (png) return { ...size, png };
  }
  throw new Error('This device’s graphics have no memory left for it.');
}
