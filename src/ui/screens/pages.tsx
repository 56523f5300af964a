import type { VNode } from 'preact';
import type { Failure } from '../../app/router';
import { Brand, Menu } from '../widgets/parts';

/** index.html holds the same markup, so that it shows before any script has arrived. */
export function LoadingPage(): VNode {
  return (
    <main class="page loading">
      <p class="brand">
        <Brand />
      </p>
      <p role="status">Loading…</p>
    </main>
  );
}

export function ErrorPage({ failure }: { failure: Failure }): VNode {
  return (
    <main class="page">
      <div class="panel" role="alert">
        <h1>{failure.title}</h1>
        <p>{failure.advice}</p>
        <Menu>
          <button onClick={() => location.reload()}>Try again</button>
          {failure.sparesHall && <a href="#/">Hall</a>}
        </Menu>
      </div>
    </main>
  );
}
