import { useLayoutEffect, useState } from 'preact/hooks';
import type { Host } from '../app/host';

/** Renders the component again after any frame in which `read` gives something new. */
export function useFrames({ frameListeners }: Host, read: () => unknown): void {
  const [, setReading] = useState<unknown>(null);
  useLayoutEffect(() => {
    const listener = (): void => setReading(read());
    frameListeners.add(listener);
    return () => void frameListeners.delete(listener);
  });
}
