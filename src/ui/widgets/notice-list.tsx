import type { VNode } from 'preact';
import { useServices } from '../services';

export function NoticeList(): VNode {
  const { notices } = useServices();
  return (
    <div class="notices">
      {notices.messages.value.map((message) => (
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
