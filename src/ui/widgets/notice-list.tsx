import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useServices } from '../services';

/** A band at the foot of the window. Every screen gives up that room, so a notice covers nothing. */
export function NoticeList(): VNode {
  const { notices } = useServices();
  const messages = notices.messages.value;
  const band = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = band.current as HTMLDivElement;
    const makeRoom = (): void =>
      document.body.style.setProperty('--notices', `${element.offsetHeight}px`);
    makeRoom();
    const newest = element.lastElementChild;
    if (!(newest instanceof HTMLElement)) return;
    element.scrollTop = newest.offsetTop;
    // Deferred, because resizing the observed canvas from within an observer is an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(makeRoom));
    observer.observe(element);
    return () => observer.disconnect();
  }, [messages]);
  return (
    <div class="notices" ref={band}>
      {messages.length > 1 && (
        <button class="all" onClick={() => notices.dismiss(...messages)}>
          Clear all {messages.length}
        </button>
      )}
      {messages.map((message) => (
        <p key={message} role="alert">
          <span>{message}</span>
          <button aria-label="Dismiss" onClick={() => notices.dismiss(message)}>
            ×
          </button>
        </p>
      ))}
    </div>
  );
}
