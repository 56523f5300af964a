// What the browser does to the page, passed on to the screen that is up.
import { releaseKeys } from '../input/keyboard';
import { isWindowed } from '../platform/display';
import type { Services } from '../ui/services';
import type { Router } from './router';

const CONTEXT_LOST = 'The browser took the graphics away. Play can go on when they come back.';

export function listenToPage(router: Router, { canvas, devices, touch, notices }: Services): void {
  const { screen } = router;
  const lookAway = (): void => {
    releaseKeys(devices);
    touch.liftAll();
    screen.value.interrupt?.();
  };
  window.addEventListener('hashchange', () => void router.followLink());
  window.addEventListener('blur', lookAway);
  document.addEventListener('visibilitychange', () => document.hidden && lookAway());
  document.addEventListener(
    'fullscreenchange',
    () => isWindowed() && screen.value.session?.pause(),
  );
  for (const type of ['pointermove', 'pointerdown', 'keydown', 'wheel'])
    window.addEventListener(type, () => screen.value.noteActivity?.(), { capture: true });

  // The page may be kept and shown again, so the run is ended and not only counted.
  window.addEventListener('pagehide', () => {
    const { session } = router.underlying;
    if (session?.isInProgress) session.quit();
  });
  canvas.addEventListener('webglcontextlost', (event) => {
    // Without this the browser would not bring the context back.
    event.preventDefault();
    screen.value.session?.pause();
    notices.add(CONTEXT_LOST);
  });
  canvas.addEventListener('webglcontextrestored', () => notices.dismiss(CONTEXT_LOST));
}
