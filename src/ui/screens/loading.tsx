import type { VNode } from 'preact';
import type { Screen } from '../screen';

/** index.html holds the same markup, so that it shows before any script has arrived. */
export function LoadingPage(): VNode {
  return (
    <main class="page loading">
      <p class="brand">
        Afterglow <span>Arcade</span>
      </p>
      <p role="status">Loading…</p>
    </main>
  );
}

export const LOADING_SCREEN: Screen = { name: 'loading', render: () => <LoadingPage /> };
