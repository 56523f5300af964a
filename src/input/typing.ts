/** Whether keys that go to this element are text, and so not the game's. */
export function takesTyping(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && ['text', 'number'].includes(target.type);
}
