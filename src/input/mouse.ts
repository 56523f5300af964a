// The mouse as a game's control. These are mouse events and not pointer events, which report only
// the first of several buttons to go down.
import { MOUSE_BUTTONS } from '../games/contract/controls';
import type { Devices } from './devices';
import { PANEL, type InputTarget, type PlayedGame } from './target';

const MOUSE = 'mouse:';
const COVERS = `${PANEL}, [role="alert"]`;

function isOver({ target }: MouseEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

export function listenToMouse(
  { input }: Devices,
  target: InputTarget,
  canvas: HTMLCanvasElement,
): void {
  /** Whether the last button went down on the game, and not on a slider or a menu. */
  let wasOnGame = false;

  function pointedGame(): PlayedGame | null {
    const { session } = target.screen;
    return session?.loaded.game.controls.pointer ? session : null;
  }

  function isOnGame(event: MouseEvent): boolean {
    const isPlaying = pointedGame() !== null && target.screen.inputMode === 'play';
    return isPlaying && !isOver(event, `a, button, ${COVERS}`);
  }

  function point({ loaded }: PlayedGame, event: MouseEvent): void {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    const inPicture = { x: (event.clientX - left) / width, y: (bottom - event.clientY) / height };
    const onField = loaded.view.fieldPoint?.(inPicture);
    if (onField) input.point(onField, event.timeStamp, loaded.rules.field.width);
  }

  /** In menus too, so that play starts and resumes aimed at the cursor. */
  function onMove(event: MouseEvent): void {
    const game = pointedGame();
    if (game && !isOver(event, COVERS) && (event.buttons === 0 || wasOnGame)) point(game, event);
  }

  function onDown(event: MouseEvent): void {
    const game = pointedGame();
    wasOnGame = isOnGame(event);
    const button = MOUSE_BUTTONS[event.button];
    const control = game?.loaded.game.controls.actions.find((each) => each.button === button);
    if (!game || !wasOnGame || !button || !control) return;
    game.yieldToPlayer();
    point(game, event);
    // Let go at once, since a menu or another window may take the real release.
    for (const down of [true, false]) {
      input.change(MOUSE + event.button, control.action, down, event.timeStamp);
    }
  }

  function onContextMenu(event: MouseEvent): void {
    if (isOnGame(event)) event.preventDefault();
  }

  window.addEventListener('mousemove', onMove);
  window.addEventListener('mousedown', onDown, { capture: true });
  window.addEventListener('contextmenu', onContextMenu);
}
