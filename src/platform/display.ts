// Filling the screen, and keeping it on. A browser may refuse either, and the arcade goes on without.
import { optional } from './optional';

export async function enterFullscreen(): Promise<void> {
  if (isWindowed()) await optional(() => document.documentElement.requestFullscreen());
}

export function leaveFullscreen(): void {
  if (!isWindowed()) void optional(() => document.exitFullscreen());
}

export function isWindowed(): boolean {
  return !document.fullscreenElement;
}

/** Returns what ends it. The browser drops the lock whenever the page is hidden, so it is asked again. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = (): void => {
    if (!document.hidden) lock = optional(() => navigator.wakeLock.request('screen'));
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void optional(async () => (await lock)?.release());
  };
}
