// Drawing at a set size and quality, whatever the window and the settings are.
import type { Work } from '../platform/pacing';
import type { Quality } from '../render/pipeline/quality';
import type { Renderer } from '../render/renderer';
import type { Size } from './shapes';

export interface FixedPicture extends Size {
  quality: Quality;
}

/** Views and the renderer see `picture` as the window until `draw` returns. The canvas keeps what was drawn. */
export function withFixedPicture<Result>(
  renderer: Renderer,
  { width, height, quality }: FixedPicture,
  draw: () => Result,
): Result {
  const { hasFrameLoop } = renderer;
  const { x, y } = renderer.window;
  renderer.window.set(width, height);
  renderer.fixedQuality = quality;
  // So that whatever is worked out between frames is finished first.
  renderer.hasFrameLoop = false;
  try {
    return draw();
  } finally {
    renderer.window.set(x, y);
    renderer.fixedQuality = null;
    renderer.hasFrameLoop = hasFrameLoop;
    renderer.autoQuality.excuse();
  }
}

/** The same for each step of `work`. */
export function* inFixedPicture<Result>(
  renderer: Renderer,
  picture: FixedPicture,
  work: Work<Result>,
): Work<Result> {
  for (;;) {
    const step = withFixedPicture(renderer, picture, () => work.next());
    if (step.done) return step.value;
    yield step.value;
  }
}
