// What a gamepad does to the page's controls, where the keyboard has Tab and the browser's own keys.
import { clamp } from '../../sim/math';
import { allControls, moveFocus } from './focus';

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

/** The nearest card in the row above or below, in a `data-grid`. Rows may be short, and have headings between them. */
function cardBeyond(card: Element | null, step: number): HTMLElement | undefined {
  const grid = card?.closest('[data-grid]');
  if (!card || !grid) return undefined;
  const from = card.getBoundingClientRect();
  const beyond = [...grid.querySelectorAll<HTMLElement>('a, button')]
    .map((each) => {
      const { x, y } = each.getBoundingClientRect();
      return { each, across: Math.abs(x - from.x), along: (y - from.y) * step };
    })
    .filter(({ along }) => along > from.height / 2);
  const nextRow = Math.min(...beyond.map(({ along }) => along)) + from.height / 2;
  const row = beyond.filter(({ along }) => along < nextRow);
  return row.toSorted((a, b) => a.across - b.across)[0]?.each;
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
