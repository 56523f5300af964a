import { render } from 'preact';
import type { Host } from '../arcade/host';
import { App } from './app';
import { readHud } from './hud';

/** Keeps the menus up to date. Returns what to call each frame, for the figures that a run moves. */
export function mountMenus(host: Host, container: HTMLElement): () => void {
  let shownHud = '';
  container.replaceChildren();
  host.onChange = () => {
    const title = host.flow.visit?.machine.game.title;
    document.title = title ? `${title} · Afterglow Arcade` : 'Afterglow Arcade';
    shownHud = '';
    render(<App host={host} />, container);
  };
  return () => {
    const { visit } = host.flow;
    const hud = visit && visit.screen !== 'title' ? JSON.stringify(readHud(visit)) : '';
    if (hud !== shownHud) render(<App host={host} />, container);
    shownHud = hud;
  };
}
