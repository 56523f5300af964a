// Pointing, clicking and swiping in the hall, and noticing that somebody is there.
import { itemAt } from '../sim/data';
import type { Host } from '../app/host';
import type { Hall } from './hall';

/** In CSS pixels. */
const SWIPE = 40;
/** The mouse chooses a machine by resting on it, and not by crossing it on the way to Play. */
const REST_MILLISECONDS = 90;

export function listenInHall({ router }: Host, canvas: HTMLCanvasElement): void {
  let downAt: number | null = null;
  let resting = 0;

  const openHall = (): Hall | null => (router.place.kind === 'hall' ? router.place.hall : null);

  function bayAt({ clientX, clientY }: PointerEvent): number | null {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    return (
      openHall()?.bayAt({ x: (clientX - left) / width, y: (bottom - clientY) / height }) ?? null
    );
  }

  function onMove(event: PointerEvent): void {
    clearTimeout(resting);
    const bay = bayAt(event);
    canvas.style.cursor = bay === null ? '' : 'pointer';
    // In a tall window the camera follows the choice, and would slide the next machine under the mouse.
    const isStill = canvas.clientWidth > canvas.clientHeight;
    if (bay !== null && isStill && event.pointerType === 'mouse' && event.buttons === 0)
      resting = window.setTimeout(() => openHall()?.choose(bay), REST_MILLISECONDS);
  }

  function onUp(event: PointerEvent): void {
    const [hall, from] = [openHall(), downAt];
    downAt = null;
    if (!hall || from === null) return;
    const { bays, chosen } = hall;
    const swipe = event.clientX - from;
    if (Math.abs(swipe) > SWIPE)
      return hall.choose((chosen - Math.sign(swipe) + bays.length) % bays.length);
    const bay = bayAt(event);
    if (bay === null) return;
    hall.choose(bay);
    if (bay !== chosen && event.pointerType !== 'mouse') return;
    if (hall.bay.hasFailed) hall.retry();
    else location.assign(`#/${itemAt(bays, bay).game.id}`);
  }

  canvas.addEventListener('pointermove', onMove);
  canvas.addEventListener(
    'pointerdown',
    (event) => (downAt = event.button === 0 ? event.clientX : null),
  );
  canvas.addEventListener('pointerup', onUp);
  for (const type of ['pointerleave', 'pointerdown'])
    canvas.addEventListener(type, () => clearTimeout(resting));
  for (const type of ['pointermove', 'pointerdown', 'keydown', 'wheel'])
    window.addEventListener(type, () => router.noteActivity(), { capture: true });
}
