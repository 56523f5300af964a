// The wiring: services, the router, the menus, `window.arcade` and the frame loop.
import { computed, effect } from '@preact/signals';
import { createArcade } from './app/api';
import { followAchievements } from './app/follow-achievements';
import { FrameClock } from './app/frame-clock';
import { returnIfIdle } from './app/idle-return';
import { keepSave } from './app/keep-save';
import { listenToPage } from './app/page-events';
import { RedrawTimer } from './app/redraw-timer';
import { Router } from './app/router';
import { createRoutes } from './app/routes';
import { createServices } from './app/services';
import { keepAwake } from './platform/display';
import { keepUpToDate } from './platform/updates';
import type { Renderer } from './render/renderer';
import { GameLoader, type LoadedGame } from './session/game-loader';
import { mountMenus } from './ui/app';

const NO_WEBGL = {
  title: 'Afterglow Arcade needs WebGL 2',
  advice:
    'This browser could not start it. Use a current Chrome, Edge, Firefox or Safari, and turn on ' +
    'graphics acceleration in its settings.',
};

const flags = new URLSearchParams(location.search);
const canvas = document.querySelector('#picture') as HTMLCanvasElement;
// The renderer draws into its own multisampled buffer, so the canvas needs neither.
const context = canvas.getContext('webgl2', { antialias: false, depth: false, alpha: false });
const clock = new FrameClock();
const redraw = new RedrawTimer(canvas);
const services = createServices(canvas, flags, redraw, () => router);
const { settings, gamepads, touch } = services;
const loader = new GameLoader(loadRenderer, rumble);
const router: Router = new Router(
  context ? createRoutes(services, loader) : () => router.fail(NO_WEBGL),
  services,
);
const renderMenus = mountMenus(services, router, document.querySelector('#app') as HTMLElement);

async function loadRenderer(): Promise<Renderer> {
  const { createRenderer } = await import('./render/renderer');
  return createRenderer(canvas, context as WebGL2RenderingContext, settings.graphics, (message) =>
    services.notices.add(message),
  );
}

/** Only a person's own run rumbles. */
function rumble(shaken: LoadedGame, size: number): void {
  const { loaded, inputMode } = router.screen.value;
  const isOwn = loaded === shaken && inputMode === 'play' && !shaken.presenter.run.skill;
  if (!isOwn || !settings.preferences.value.rumble) return;
  gamepads.shake(size);
  touch.shake(size);
}

function draw(): void {
  router.screen.value.draw?.();
  services.frameCount.value++;
  renderMenus();
}

function onFrame(now: number): void {
  requestAnimationFrame(onFrame);
  const seconds = clock.elapsed(now);
  loader.renderer?.noteFrame(now);
  gamepads.poll(seconds);
  redraw.advance(seconds);
  returnIfIdle(router, services, seconds);
  router.guard((screen) => {
    screen.advance?.(seconds, now);
    if (!router.screen.value.isStill || redraw.isAwake) draw();
  });
}

window.arcade = createArcade({
  router,
  services,
  loader,
  draw,
  blocker: context ? null : NO_WEBGL,
});
redraw.wakeOn(() => [router.screen.value.session?.options, settings.graphics.value]);
listenToPage(router, services);
// A gamepad's presses do not keep the screen on, as keys and touches do.
const isPlaying = computed(() => router.screen.value.inputMode === 'play');
effect(() => (isPlaying.value ? keepAwake() : undefined));
keepSave(services, () => ['playing', 'paused'].includes(router.screen.value.name));
followAchievements(router, services);
void router.followLink();
// A reload would lose the changes that wait for storage.
keepUpToDate(
  () => services.save.isStored && router.isAtRest && Boolean(router.screen.value.mayReload?.()),
);
document.documentElement.classList.toggle('manual', flags.has('manual'));
if (!flags.has('manual')) requestAnimationFrame(onFrame);
