import { createArcade } from './app/api';
import { isBetweenRuns } from './app/between-runs';
import { FrameClock } from './app/frame-clock';
import { listenInHall } from './hall/pointer';
import { Host } from './app/host';
import { listenToKeys } from './input/keyboard';
import { listenToMouse } from './input/mouse';
import { keepUpToDate } from './platform/updates';
import { mountMenus } from './ui/mount';

const flags = new URLSearchParams(location.search);
const isManual = flags.has('manual');
const canvas = document.querySelector('#picture') as HTMLCanvasElement;
const host = new Host(canvas, flags.get('quality'));
const refreshHud = mountMenus(host, document.querySelector('#app') as HTMLElement);
const clock = new FrameClock();

function draw(): void {
  host.router.draw();
  refreshHud();
  for (const listener of host.frameListeners) listener();
}

/** A program may draw straight after a change of layout. */
function drawNow(): void {
  host.renderer?.measure();
  draw();
}

function onFrame(now: number): void {
  requestAnimationFrame(onFrame);
  const seconds = clock.elapsed(now);
  host.renderer?.noteFrame(now);
  host.gamepads.poll(seconds);
  host.redrawTimer.advance(seconds);
  host.router.guard(() => {
    host.router.advance(seconds, now);
    if (host.router.screen !== 'paused' || host.redrawTimer.isAwake) draw();
  });
}

window.arcade = createArcade(host.router, drawNow, (seconds) => host.gamepads.poll(seconds));
window.addEventListener('hashchange', () => void host.router.followLink());
document.documentElement.classList.toggle('manual', isManual);
listenToKeys(host);
listenToMouse(host, canvas);
listenInHall(host, canvas);
void host.router.followLink();
keepUpToDate(() => isBetweenRuns(host));
if (!isManual) requestAnimationFrame(onFrame);
