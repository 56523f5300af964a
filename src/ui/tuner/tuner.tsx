import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ScreenProps } from '../parts';
import type { Panel } from './panel';

/** Holds the lil-gui panel, whose code is fetched the first time that it is opened. */
export function Tuner({ host, visit }: ScreenProps): VNode {
  const container = useRef<HTMLElement>(null);
  const [panel, setPanel] = useState<Panel | null>(null);

  useLayoutEffect(() => {
    let opened: Panel | null = null;
    let isWanted = true;
    async function open(): Promise<void> {
      const { Panel } = await import('./panel');
      if (isWanted && container.current) setPanel((opened = new Panel(container.current, visit)));
    }
    open().catch(() => {
      host.notices.add('The tuner could not be loaded. Check your connection and reload the page.');
      if (isWanted) host.toggleTuner();
    });
    return () => {
      isWanted = false;
      opened?.destroy();
    };
  }, [host, visit]);

  // A program or a menu may have turned the knobs too.
  useLayoutEffect(() => panel?.refresh());

  return <aside class="tuner" aria-label="Tuner" ref={container} />;
}
