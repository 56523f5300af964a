// The mouse as a game's control. These are mouse events and not pointer events, which report only
// the first of several buttons to go down.
import { MOUSE_BUTTONS } from '../games/game';
import type { Host } from './host';
import type { Visit } from './visit';

const MOUSE = 'mouse:';
const PAGE_CONTROLS = 'a, button, .tuner, .notices';

export function listenToMouse({ flow, input }: Host, canvas: HTMLCanvasElement): void {
  /** Whether the buttons that are down went down on the game, and not on a slider or a menu. */
  let isGameDrag = false;

  function playerAt({ target }: MouseEvent): Visit | null {
    const { visit } = flow;
    if (visit?.screen !== 'playing' || !visit.machine.game.controls.pointer) return null;
    return target instanceof Element && target.closest(PAGE_CONTROLS) ? null : visit;
  }

  function point({ machine }: Visit, event: MouseEvent): void {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    const inPicture = { x: (event.clientX - left) / width, y: (bottom - event.clientY) / height };
    const onField = machine.view.fieldPoint?.(inPicture);
    if (onField) input.point(onField, event.timeStamp);
  }

  window.addEventListener('mousemove', (event) => {
    const visit = playerAt(event);
    if (visit && (event.buttons === 0 || isGameDrag)) point(visit, event);
  });

  window.addEventListener(
    'mousedown',
    (event) => {
      const visit = playerAt(event);
      isGameDrag = visit !== null;
      const button = MOUSE_BUTTONS[event.button];
      const control = visit?.machine.game.controls.actions.find((each) => each.button === button);
      if (!visit || !button || !control) return;
      point(visit, event);
      input.change(MOUSE + event.button, control.action, true, event.timeStamp);
      // Every click is a press, even if a menu or another window took the last release.
      input.change(MOUSE + event.button, control.action, false, event.timeStamp);
    },
    { capture: true },
  );

  window.addEventListener('contextmenu', (event) => {
    const isLateClick = flow.visit?.hasJustEnded && flow.visit.machine.game.controls.pointer;
    if (playerAt(event) || isLateClick) event.preventDefault();
  });
}
