import type { VNode } from 'preact';
import type { Host } from '../arcade/host';
import { CATALOGUE } from '../games/catalogue';
import { formatResult } from '../platform/ranking';
import { Brand, Menu } from './parts';

export function GameList({ host }: { host: Host }): VNode {
  return (
    <main class="page game-list">
      <h1 class="brand">
        <Brand />
      </h1>
      <p>Play it, then bend its physics.</p>
      <Menu>
        {CATALOGUE.map(({ id, title, pitch, modes }) => {
          const best = host.save.best(id, modes[0].id);
          return (
            <a key={id} class="game-card" href={`#/${id}`}>
              <strong>{title}</strong>
              <span>{pitch}</span>
              <small>{best === null ? 'Play' : `Play · best ${formatResult(best)}`}</small>
            </a>
          );
        })}
        <a class="stats-link" href="#/stats">
          Stats
        </a>
      </Menu>
    </main>
  );
}
