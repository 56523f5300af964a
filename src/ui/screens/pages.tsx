// Stats and Settings. A first game needs neither, so their code is fetched when one is opened.
import type { VNode } from 'preact';
import type { Game } from '../../games/contract/game';
import type { Commands } from '../../input/commands';
import { isWindowed } from '../../platform/display';
import type { Screen } from '../screen';
import { useServices, type Services } from '../services';
import { useCode } from '../use-code';
import { LoadingPage } from './loading';

type LazyPages = typeof import('../pages/lazy-pages');

const loadPages = (): Promise<LazyPages> => import('../pages/lazy-pages');

/** `back` is where the player is sent if the code cannot be fetched. */
function LazyPage({ back, page }: { back: string; page: (pages: LazyPages) => VNode }): VNode {
  const { notices } = useServices();
  const pages = useCode(loadPages, () => {
    notices.add('That page could not be loaded. Check your connection and reload the page.');
    location.replace(back);
  });
  return pages ? page(pages) : <LoadingPage />;
}

/** A page's first link is the way back. The arrows are left to scroll and to work its controls. */
function pageCommands({ navigator: { menu } }: Services): Commands {
  return { confirm: menu.confirm, back: menu.confirm };
}

/** The game that waits under a page, and the link back to it. */
export interface Covered {
  game: Game;
  link: string;
}

export type PageScreen = (services: Services, covered?: Covered) => Screen;

export const statsScreen: PageScreen = (services, covered) => ({
  name: 'stats',
  title: 'Stats',
  commands: () => pageCommands(services),
  mayReload: isWindowed,
  render: () => (
    <LazyPage back={covered?.link ?? '#/'} page={({ StatsPage }) => <StatsPage back={covered} />} />
  ),
});

export const settingsScreen: PageScreen = (services, covered) => {
  const back = { link: covered?.link ?? '#/', title: covered?.game.title ?? 'the hall' };
  return {
    name: 'settings',
    title: 'Settings',
    commands: () => pageCommands(services),
    render: () => (
      <LazyPage back={back.link} page={({ SettingsPage }) => <SettingsPage back={back} />} />
    ),
  };
};
