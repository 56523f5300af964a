import { optional } from './optional';
import { delay } from './pacing';

const CHECK_SECONDS = 60;
/** After a failure to store the arcade. Each further wait is twice as long, up to `CHECK_SECONDS`. */
const FIRST_RETRY_SECONDS = 2;
const RELOAD_POLL_SECONDS = 0.5;

/** Stores the arcade for offline play, and reloads into a newer build once `mayReload` allows. */
export function keepUpToDate(mayReload: () => boolean): void {
  // A page without HTTPS has no service worker, and the dev server has no build to store.
  const workers = optional(() => navigator.serviceWorker);
  if (workers && !import.meta.env.DEV) void followBuilds(workers, mayReload);
}

/** Resolves when a build has been stored, however many tries that takes. */
async function store(
  workers: ServiceWorkerContainer,
  script: string,
): Promise<ServiceWorkerRegistration> {
  for (let wait = FIRST_RETRY_SECONDS; ; wait = Math.min(2 * wait, CHECK_SECONDS)) {
    // A failed first install drops its registration, so `update` could not try again.
    const registration = await optional(() => workers.register(script));
    const worker = registration?.installing ?? registration?.waiting;
    while (worker && worker.state !== 'redundant' && !registration?.active)
      await new Promise((wake) => worker.addEventListener('statechange', wake, { once: true }));
    if (registration?.active) return registration;
    if (wait === FIRST_RETRY_SECONDS)
      console.warn('The arcade could not be stored for offline play. It will try again.');
    await delay(wait * 1000);
  }
}

async function followBuilds(
  workers: ServiceWorkerContainer,
  mayReload: () => boolean,
): Promise<void> {
  const script = new URL('service-worker.js', location.href).href;
  // The rest of the site may have a worker of its own.
  const controller = workers.controller?.scriptURL === script ? workers.controller : null;
  controller?.postMessage(import.meta.url);
  const registration = await store(workers, script);
  // A first visit came from the network, so its build is that of the first worker.
  const own = controller ?? registration.active;

  // Without a network the stored build plays on, and a later check tries again.
  const check = (): void => void optional(() => registration.update());
  check();
  setInterval(check, CHECK_SECONDS * 1000);
  window.addEventListener('online', check);
  window.addEventListener('hashchange', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());

  const timer = setInterval(() => {
    if (!registration.active || registration.active === own || !mayReload()) return;
    clearInterval(timer);
    location.reload();
  }, RELOAD_POLL_SECONDS * 1000);
}
