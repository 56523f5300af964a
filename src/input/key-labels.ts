import { optional } from '../platform/optional';
import { PAD_BUTTONS } from './pads';

export type KeyLabels = (code: string) => string;

const SIGNS: Readonly<Record<string, string>> = {
  ...PAD_BUTTONS,
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
  Semicolon: ';',
  Quote: "'",
  Slash: '/',
  Backslash: '\\',
  Minus: '-',
  Equal: '=',
  Backquote: '`',
};

/** Only Chromium has the Keyboard Map API, so TypeScript does not describe it. */
interface KeyboardMapNavigator extends Navigator {
  keyboard: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** The label of a pad button, or of a physical key on a US keyboard. */
export function standardLabel(code: string): string {
  return (
    SIGNS[code] ??
    code
      .replace(/^(Key|Digit)/, '')
      .replace('Escape', 'Esc')
      .replace(/([a-z])([A-Z\d])/, '$1 $2')
  );
}

/** The labels on the player's own keyboard, where the browser tells them. */
export async function loadKeyLabels(): Promise<KeyLabels> {
  const layout = await optional(() => (navigator as KeyboardMapNavigator).keyboard.getLayoutMap());
  return (code) => layout?.get(code)?.toUpperCase() ?? standardLabel(code);
}
