// What the browser does to the page, passed on to the screen that is up.
import { releaseKeys } from '../input/keyboard';
import { isWindowed } from '../platform/display';
import type { Services } from '../ui/services';
import type { Router } from './router';

const CONTEXT_LOST = 'The browser took the graphics away. Play can go on when they come back.';

export function listenToPage(router: Router, services: Services): void {
  const { canvas, devices, touch, notices, save, navigator } = services;
  const { screen } = router;
  const lookAway = (): void => {
    releaseKeys(devices);
    touch.liftAll();
    screen.value.interrupt?.();
  };
  window.addEventListener('hashchange', () => void router.followLink());
  window.addEventListener('blur', lookAway);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return checkRun();
    lookAway();
    // A phone may discard a hidden tab without another word.
    router.underlying.session?.store();
  });
  document.addEventListener(
    'fullscreenchange',
    () => isWindowed() && screen.value.session?.pause(),
  );
  for (const type of ['pointermove', 'pointerdown', 'keydown', 'wheel'])
    window.addEventListener(type, () => navigator.noteActivity(), { capture: true });
  for (const type of ['pointerdown', 'keydown'])
    window.addEventListener(type, () => screen.value.notePress?.(), { capture: true });

  // The page may be kept and shown again, so a run that cannot wait is ended and not only counted.
  window.addEventListener('pagehide', () => {
    const { session } = router.underlying;
    session?.pause();
    if (session?.isInProgress && !session.hasLeft.value && !session.store()) session.quit();
  });
  const checkRun = (): void => {
    save.runs.refresh();
    router.underlying.session?.letGoIfTaken();
  };
  window.addEventListener('storage', checkRun);
  // The run may have been erased from a page that lay over it.
  window.addEventListener('hashchange', checkRun);
  // A tab that was frozen has missed those events.
  window.addEventListener('pageshow', checkRun);
  canvas.addEventListener('webglcontextlost', (event) => {
    // Without this the browser would not bring the context back.
    event.preventDefault();
    screen.value.session?.pause();
    notices.add(CONTEXT_LOST);
  });
  canvas.addEventListener('webglcontextrestored', () => notices.dismiss(CONTEXT_LOST));
}
