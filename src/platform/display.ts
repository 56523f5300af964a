// Filling the screen, and keeping it on. A browser may refuse either, and the arcade goes on without.

export async function enterFullscreen(): Promise<void> {
  if (document.fullscreenEnabled && !document.fullscreenElement)
    await document.documentElement.requestFullscreen().catch(() => {});
}

export function leaveFullscreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** Until `signal` aborts. The browser drops the lock whenever the page is hidden, so it is asked again. */
export function keepAwake(signal: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const request = (): void => {
    // A page that is served without HTTPS has no `wakeLock`.
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
  };
  request();
  document.addEventListener('visibilitychange', request, { signal });
  signal.addEventListener('abort', () => void lock?.then((held) => held?.release()));
}

export function isWindowed(): boolean {
  return !document.fullscreenElement;
}
