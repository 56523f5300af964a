const CHECK_SECONDS = 60;
const RETRY_SECONDS = 0.5;

/** Stores the arcade for offline play, and reloads into a newer build once `mayReload` allows. */
export function keepUpToDate(mayReload: () => boolean): void {
  // The dev server has no build to store, and a page without HTTPS has no service worker.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  followBuilds(navigator.serviceWorker, mayReload).catch((error: unknown) =>
    console.warn('The arcade could not be stored for offline play.', error),
  );
}

async function followBuilds(
  workers: ServiceWorkerContainer,
  mayReload: () => boolean,
): Promise<void> {
  const script = new URL('service-worker.js', location.href).href;
  // The rest of the site may have a worker of its own.
  const controller = workers.controller?.scriptURL === script ? workers.controller : null;
  controller?.postMessage(import.meta.url);
  const registration = await workers.register(script);
  // A first visit came from the network, so its build is that of the first worker.
  const own = controller ?? registration.active ?? registration.waiting ?? registration.installing;

  // Without a network the stored build plays on, and a later check tries again.
  const check = (): void => void registration.update().catch(() => {});
  if (registration.active) check();
  setInterval(check, CHECK_SECONDS * 1000);
  window.addEventListener('online', check);
  window.addEventListener('hashchange', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());

  const timer = setInterval(() => {
    if (!registration.active || registration.active === own || !mayReload()) return;
    clearInterval(timer);
    location.reload();
  }, RETRY_SECONDS * 1000);
}
