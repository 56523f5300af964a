import type { ReadonlySignal } from '@preact/signals';
import { options, render, type VNode } from 'preact';
import type { Screen } from './screen';
import { ServicesContext, type Services } from './services';
import { keepTextLive } from './translation';
import { NoticeList } from './widgets/notice-list';

interface AppProps {
  screen: ReadonlySignal<Screen>;
  /** The name of what is loading, if anything is. */
  destination: ReadonlySignal<string | null>;
}

function App({ screen, destination }: AppProps): VNode {
  return (
    <>
      {screen.value.render()}
      {destination.value && screen.value.draw && (
        <p class="travelling" role="status">
          {destination.value} is loading…
        </p>
      )}
      <NoticeList />
    </>
  );
}

/** Menus render a microtask after a change. What this returns makes them do it at once. */
export function mountMenus(
  services: Services,
  { screen, destination }: AppProps,
  container: HTMLElement,
): () => void {
  let renderPending = (): void => {};
  const followTranslation = keepTextLive(container);
  options.debounceRendering = (renderQueue) => {
    renderPending = () => {
      followTranslation();
      renderQueue();
      followTranslation();
    };
    queueMicrotask(renderPending);
  };
  screen.subscribe(({ title }) => {
    document.title = title ? `${title} · Afterglow Arcade` : 'Afterglow Arcade';
  });
  services.devices.current.subscribe((device) => {
    document.documentElement.dataset.device = device;
  });
  container.replaceChildren();
  render(
    <ServicesContext value={services}>
      <App screen={screen} destination={destination} />
    </ServicesContext>,
    container,
  );
  return () => renderPending();
}
