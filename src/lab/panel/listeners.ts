// What the lab's panel does about clicks, wheels and typing, so that they do not disturb the game.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { takesTyping } from '../../input/typing';
import type { GameSession } from '../../session/game-session';

/** A clicked control would keep the focus, and take the next Enter or Space for itself. */
export function giveBackFocus({ target, detail: clicks }: MouseEvent): void {
  if (clicks > 0 && target instanceof Element)
    target.closest<HTMLElement>('button, [type="checkbox"], [type="range"]')?.blur();
}

/** lil-gui would turn a knob, and unrank the run, for a wheel that was meant to scroll. */
export function keepWheelOffSliders(event: WheelEvent): void {
  if (event.target instanceof Element && event.target.closest('.lil-slider'))
    event.stopPropagation();
}

/** lil-gui would read 2,5 as 2. */
export function readDecimalComma({ target }: Event): void {
  if (takesTyping(target) && target.closest('.lil-number') && target.value.includes(','))
    target.value = target.value.replace(',', '.');
}

interface TypingListeners {
  onFocusIn(event: FocusEvent): void;
  onKeyDownCapture(event: KeyboardEvent): void;
}

/**
 * A field takes the game's keys, so play holds while one has the focus. Enter or Esc plays on. After a
 * click elsewhere the run stays paused, since the hands are not on the keys.
 */
export function useHoldWhileTyping(session: GameSession): TypingListeners {
  const status = session.status.value;
  const hold = useRef<typeof status | null>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (status.phase === 'playing' && takesTyping(focused)) focused.blur();
  }, [status]);
  return {
    onFocusIn({ target }) {
      if (!takesTyping(target) || session.phase !== 'playing') return;
      session.pause();
      hold.current = session.status.value;
    },
    onKeyDownCapture({ target, key, isComposing }) {
      const isDone = takesTyping(target) && !isComposing && ['Enter', 'Escape'].includes(key);
      if (isDone && hold.current === session.status.value) session.resume();
    },
  };
}
