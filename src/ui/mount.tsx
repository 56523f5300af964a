import { render } from 'preact';
import type { Host } from '../app/host';
import { App } from './app';
import { readHud } from './hud/hud';
import { readShowcase } from '../showcase/overlay';

const PAGE_TITLES: Readonly<Record<string, string>> = {
  stats: 'Stats',
  settings: 'Settings',
  showcase: 'Showcase',
};

/** Whatever on screen moves with time. */
function movingFigures({ router: { place, session } }: Host): unknown {
  if (place.kind === 'showcase') return readShowcase(place.showcase);
  return session && session.screen !== 'title' ? readHud(session) : null;
}

/** Keeps the menus up to date. Returns what to call each frame, for the figures that a run moves. */
export function mountMenus(host: Host, container: HTMLElement): () => void {
  let shownHud = '';
  let edition = 0;
  container.replaceChildren();
  host.onChange = () => {
    const title = host.router.session?.loaded.game.title ?? PAGE_TITLES[host.router.screen];
    document.title = title ? `${title} · Afterglow Arcade` : 'Afterglow Arcade';
    shownHud = '';
    host.redrawTimer.stir();
    render(<App host={host} edition={++edition} />, container);
  };
  return () => {
    const hud = JSON.stringify(movingFigures(host));
    if (hud !== shownHud) render(<App host={host} edition={edition} />, container);
    shownHud = hud;
  };
}
