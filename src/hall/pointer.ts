// Pointing, clicking and swiping in the hall.
import type { Point } from '../sim/math';
import type { Hall } from './hall';

/** In CSS pixels. */
const SWIPE = 40;
/** The mouse chooses a cabinet by resting on it, and not by crossing it on the way to Play. */
const REST_MILLISECONDS = 90;

/** Returns what stops it. */
export function listenToPointer(hall: Hall, canvas: HTMLCanvasElement): () => void {
  const done = new AbortController();
  const { signal } = done;
  let downAt: number | null = null;
  let resting = 0;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (bottom - clientY) / height };
  }

  function onMove(event: PointerEvent): void {
    clearTimeout(resting);
    if (hall.opening.share < 1) return;
    const bay = hall.view.bayAt(pointOf(event));
    canvas.style.cursor = bay !== null || hall.view.boothAt(pointOf(event)) ? 'pointer' : '';
    if (bay !== null && event.pointerType === 'mouse' && event.buttons === 0)
      resting = window.setTimeout(() => hall.point(bay), REST_MILLISECONDS);
  }

  function onDown(event: PointerEvent): void {
    clearTimeout(resting);
    // The press that skips the opening does nothing else.
    downAt = event.button === 0 && hall.opening.share === 1 ? event.clientX : null;
  }

  function onUp(event: PointerEvent): void {
    if (downAt === null) return;
    const swipe = event.clientX - downAt;
    downAt = null;
    if (Math.abs(swipe) > SWIPE) return hall.chooseNext(-Math.sign(swipe));
    const [bay, { chosen }] = [hall.view.bayAt(pointOf(event)), hall];
    const booth = hall.view.boothAt(pointOf(event));
    if (bay === null) return booth ? location.assign(booth.link) : undefined;
    hall.choose(bay);
    if (bay === chosen || event.pointerType === 'mouse') hall.enter();
  }

  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('pointerup', onUp, { signal });
  canvas.addEventListener('pointerleave', () => clearTimeout(resting), { signal });
  return () => {
    done.abort();
    clearTimeout(resting);
    canvas.style.cursor = '';
  };
}
