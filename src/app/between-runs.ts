import type { Screen } from './router';
import type { Host } from './host';

/** The address says all there is to say about these. */
const RESTORABLE: readonly Screen[] = ['hall', 'title', 'stats', 'error'];

/** Whether a reload now would take nothing from the player. */
export function isBetweenRuns({ router, isLabOpen }: Host): boolean {
  const { place, session } = router;
  if (router.destination) return false;
  // A kiosk never leaves the showcase, so this does not wait for the end of fullscreen.
  if (place.kind === 'showcase') return place.showcase.countdown === null;
  if (document.fullscreenElement || (session && (isLabOpen || session.isReadingGuide)))
    return false;
  return RESTORABLE.includes(router.screen);
}
