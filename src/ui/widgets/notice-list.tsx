import type { VNode } from 'preact';
import type { Notices } from '../notices';

export function NoticeList({ notices }: { notices: Notices }): VNode {
  return (
    <div class="notices">
      {notices.messages.map((message) => (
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
