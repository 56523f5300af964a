// The mouse as a game's control. These are mouse events and not pointer events, which report only
// the first of several buttons to go down.
import { MOUSE_BUTTONS } from '../games/contract/controls';
import type { Host } from '../app/host';
import type { GameSession } from '../session/game-session';

const MOUSE = 'mouse:';
const PANELS = '.lab, .notices';

function isOver({ target }: MouseEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

export function listenToMouse(host: Host, canvas: HTMLCanvasElement): void {
  const { router, input } = host;
  /** Whether the last button went down on the game, and not on a slider or a menu. */
  let wasOnGame = false;

  function pointingSession(): GameSession | null {
    return router.session?.loaded.game.controls.pointer ? router.session : null;
  }

  function isOnGame(session: GameSession | null, event: MouseEvent): boolean {
    return session?.screen === 'playing' && !isOver(event, `a, button, ${PANELS}`);
  }

  function point({ loaded }: GameSession, event: MouseEvent): void {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    const inPicture = { x: (event.clientX - left) / width, y: (bottom - event.clientY) / height };
    const onField = loaded.view.fieldPoint?.(inPicture);
    if (onField) input.point(onField, event.timeStamp);
  }

  /** In menus too, so that play starts and resumes aimed at the cursor. */
  function onMove(event: MouseEvent): void {
    const session = pointingSession();
    if (session && !isOver(event, PANELS) && (event.buttons === 0 || wasOnGame))
      point(session, event);
  }

  function onDown(event: MouseEvent): void {
    const session = pointingSession();
    const isDoubleClickOnMenu = event.detail === 2 && !wasOnGame;
    wasOnGame = isOnGame(session, event);
    const button = MOUSE_BUTTONS[event.button];
    const control = session?.loaded.game.controls.actions.find((each) => each.button === button);
    if (!session || !wasOnGame || isDoubleClickOnMenu || !button || !control) return;
    session.lab.yieldToPlayer();
    point(session, event);
    // Let go at once, since a menu or another window may take the real release.
    for (const down of [true, false]) {
      input.change(MOUSE + event.button, control.action, down, event.timeStamp);
    }
  }

  /** The results come up under a finger that is still firing. A key's click has no `detail`. */
  function onClick(event: MouseEvent): void {
    const session = host.device === 'touch' ? router.session : pointingSession();
    if (event.detail > 0 && session?.hasJustEnded && isOver(event, '.menu')) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  function onContextMenu(event: MouseEvent): void {
    const session = pointingSession();
    if (session?.hasJustEnded || isOnGame(session, event)) event.preventDefault();
  }

  window.addEventListener('mousemove', onMove);
  window.addEventListener('mousedown', onDown, { capture: true });
  window.addEventListener('click', onClick, { capture: true });
  window.addEventListener('contextmenu', onContextMenu);
}
