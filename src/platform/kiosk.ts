import { signal } from '@preact/signals';
import { optional } from './optional';

/** In the tab's own storage, which outlasts a reload and reaches no other tab. */
const KEY = 'afterglow-arcade:kiosk';

const current = signal(optional(() => sessionStorage.getItem(KEY)) ?? null);

/** The showcase's link that made this tab a kiosk, if one did. */
export function kioskLink(): string | null {
  return current.value;
}

/** A kiosk offers no settings, erase or editor. */
export function isKiosk(): boolean {
  return current.value !== null;
}

/** Null ends the kiosk. */
export function setKiosk(link: string | null): void {
  current.value = link;
  optional(() => (link ? sessionStorage.setItem(KEY, link) : sessionStorage.removeItem(KEY)));
}
