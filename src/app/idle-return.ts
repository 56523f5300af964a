import { kioskLink } from '../platform/kiosk';
import type { Services } from '../ui/services';
import type { Router } from './router';

const IDLE_SECONDS = 60;

/** Goes to the showcase once nobody is there: from the hall, from a run that it handed over, and from anywhere in a kiosk. */
export function returnIfIdle(router: Router, services: Services, seconds: number): void {
  const { navigator, isLabOpen } = services;
  navigator.idleSeconds += seconds;
  if (navigator.idleSeconds < IDLE_SECONDS || !router.isAtRest) return;
  const { name, session, tourLink = kioskLink() } = router.underlying;
  if (!tourLink || name === 'showcase') return;
  navigator.noteActivity();
  // Only a ranked run is worth coming back for.
  if (session?.isInProgress && session.unranked) session.quit();
  isLabOpen.value = false;
  location.assign(tourLink);
}
