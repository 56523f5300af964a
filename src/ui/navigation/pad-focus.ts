// What a gamepad does to the page's controls, where the keyboard has Tab and the browser's own keys.
import { clamp } from '../../sim/math';
import { allControls, focusedIn, moveFocus } from './focus';

/** Steps the focused list or slider. Returns whether there is one. */
export function adjustFocused(step: number): boolean {
  const control = document.activeElement;
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = clamp(control.selectedIndex + step, 0, control.length - 1);
  else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else return false;
  // A value that a page sets reports nothing by itself.
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** The card above or below in a `data-grid`. A short last row takes the focus from every column. */
function cardBeyond(card: Element | null, step: number): HTMLElement | undefined {
  const grid = card?.closest('[data-grid]');
  if (!grid) return undefined;
  const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
  const cards = [...grid.querySelectorAll<HTMLElement>('a, button')];
  const index = focusedIn(cards) + step * columns;
  return index < Math.ceil(cards.length / columns) * columns
    ? cards[Math.min(index, cards.length - 1)]
    : undefined;
}

/** Passes over the rest of a row, and in a table or a grid keeps to the column. Returns whether the focus moved. */
export function focusNextRow(step: number): boolean {
  const focused = document.activeElement;
  const card = cardBeyond(focused, step);
  card?.focus();
  if (card) return true;
  const row = focused?.closest('tr, [role="radiogroup"], [data-grid]');
  const controls = allControls().filter((each) => each === focused || !row?.contains(each));
  const hasMoved = moveFocus(controls, step);
  const column = focused?.closest('td')?.cellIndex ?? -1;
  document.activeElement?.closest('tr')?.cells[column]?.querySelector('button')?.focus();
  return hasMoved;
}
