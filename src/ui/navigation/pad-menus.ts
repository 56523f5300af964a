// A gamepad in the menus. Where a key would do the same, it sends that key.
import type { PadButton } from '../../input/pads';
import { clamp } from '../../sim/math';
import { allControls, moveFocus } from './focus';
import type { Host } from '../../app/host';

/** It works the menus, but never holds a game's action. */
export class PadKey extends KeyboardEvent {}

/** Returns whether anything took it. */
function send(code: string): boolean {
  const event = new PadKey('keydown', { code, key: code, bubbles: true, cancelable: true });
  return !(document.activeElement ?? document.body).dispatchEvent(event);
}

/** Returns whether the focus is on something that has a value. Browsers ignore keys that a page sends. */
function adjust(step: number): boolean {
  const control = document.activeElement;
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = clamp(control.selectedIndex + step, 0, control.length - 1);
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.stepUp(step);
  } else {
    // The lab's numbers step with the up and down keys.
    return (
      Boolean(control?.matches('.lil-number input')) && send(step > 0 ? 'ArrowUp' : 'ArrowDown')
    );
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Up and down pass over the rest of a row, and in a table keep to their column. */
function nextRow(host: Host, step: number): void {
  const focused = document.activeElement;
  const row = focused?.closest('tr, [role="radiogroup"]');
  const controls = allControls().filter((each) => each === focused || !row?.contains(each));
  moveFocus(host, controls, step);
  const column = focused?.closest('td')?.cellIndex ?? -1;
  document.activeElement?.closest('tr')?.cells[column]?.querySelector('button')?.focus();
}

export function pressInMenu(host: Host, button: PadButton): void {
  const right = Number(button === 'PadRight') - Number(button === 'PadLeft');
  if (right !== 0) {
    if (!adjust(right) && !send(right > 0 ? 'ArrowRight' : 'ArrowLeft'))
      moveFocus(host, allControls(), right);
  } else if (button === 'PadUp' || button === 'PadDown') {
    nextRow(host, button === 'PadDown' ? 1 : -1);
  } else if (button === 'PadA' || button === 'PadStart') {
    const focused = allControls().find((each) => each === document.activeElement);
    if (focused) focused.click();
    else send('Enter');
  } else if (button === 'PadB') {
    const dialog = document.querySelector<HTMLDialogElement>('dialog:modal');
    if (dialog) dialog.close();
    else send('Escape');
  }
}

/** `pixels` is downward. */
export function scrollMenus(pixels: number): void {
  for (const each of document.querySelectorAll('.page, .panel, .rules-card, .title-screen'))
    each.scrollBy(0, pixels);
}
