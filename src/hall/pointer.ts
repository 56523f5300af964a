// Pointing, clicking and swiping in the hall.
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

  function bayAt({ clientX, clientY }: PointerEvent): number | null {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    return hall.view.bayAt({ x: (clientX - left) / width, y: (bottom - clientY) / height });
  }

  function onMove(event: PointerEvent): void {
    clearTimeout(resting);
    const bay = bayAt(event);
    canvas.style.cursor = bay === null ? '' : 'pointer';
    // In a tall window the camera follows the choice, and would slide the next cabinet under the mouse.
    const isStill = canvas.clientWidth > canvas.clientHeight;
    if (bay !== null && isStill && event.pointerType === 'mouse' && event.buttons === 0)
      resting = window.setTimeout(() => hall.choose(bay), REST_MILLISECONDS);
  }

  function onDown(event: PointerEvent): void {
    clearTimeout(resting);
    downAt = event.button === 0 ? event.clientX : null;
  }

  function onUp(event: PointerEvent): void {
    if (downAt === null) return;
    const swipe = event.clientX - downAt;
    downAt = null;
    if (Math.abs(swipe) > SWIPE) return hall.chooseNext(-Math.sign(swipe));
    const [bay, { chosen }] = [bayAt(event), hall];
    if (bay === null) return;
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
