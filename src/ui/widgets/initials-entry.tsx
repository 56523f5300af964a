import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Commands } from '../../input/commands';
import { BLANK, lettersOf, turned, typedLetters, withLetters } from '../../save/initials';
import { focusedIn } from '../navigation/focus';
import { useCommands } from '../navigation/use-commands';
import { useServices } from '../services';

const ORDINALS = ['First', 'Second', 'Third'];
const HELP = { keys: 'Type, or press ← →', pad: 'Press ← → for a letter', touch: 'Tap to type' };

interface Props {
  /** Among the high scores, from 0. */
  place: number;
  initials: string;
  onChange: (initials: string) => void;
}

/**
 * Goes in a `Menu`, after its main button. It takes the focus only when a letter is typed, so Enter
 * still starts a run. Each letter is stored as it is chosen.
 */
export function InitialsEntry({ place, initials, onChange }: Props): VNode {
  const device = useServices().devices.current.value;
  const group = useRef<HTMLDivElement>(null);
  const letters = lettersOf(initials);
  const last = letters.length - 1;
  const write = (index: number, typed: readonly string[]): void =>
    onChange(withLetters(initials, index, typed));

  /** Before the first letter and after the last is the menu's main button. */
  function focusOn(index: number): void {
    const input = group.current?.querySelectorAll('input')[index];
    (input ?? group.current?.closest('.menu')?.querySelector('button'))?.focus();
  }

  useCommands((): Commands => {
    const index = focusedIn([...(group.current?.querySelectorAll('input') ?? [])]);
    if (index < 0) return { type: () => focusOn(0) };
    // For a gamepad. Keys that are pressed in a text field go to that field alone.
    const turn = (step: number) => () => write(index, [turned(letters[index] ?? BLANK, step)]);
    return { left: turn(-1), right: turn(1), back: () => focusOn(-1) };
  });

  function onKeyDown(event: KeyboardEvent, index: number, letter: string): void {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    if (key === 'Enter' || key === 'Escape') focusOn(-1);
    else if (key === 'ArrowUp') focusOn(index - 1);
    else if (key === 'ArrowDown') focusOn(index + 1);
    else if (key === 'ArrowLeft') write(index, [turned(letter, -1)]);
    else if (key === 'ArrowRight') write(index, [turned(letter, 1)]);
    else if (key === 'Backspace') {
      const target = letter === BLANK ? Math.max(0, index - 1) : index;
      write(target, [BLANK]);
      focusOn(target);
    } else return;
    event.preventDefault();
  }

  function onInput({ data, isComposing }: InputEvent, index: number): void {
    const typed = typedLetters(data ?? BLANK);
    // An accent that is waiting for its letter.
    if (isComposing && typed.length === 0) return;
    write(index, typed);
    if (data) focusOn(Math.min(last, index + typed.length));
  }

  return (
    <div class="initials" role="group" aria-labelledby="results-place" ref={group}>
      <button onClick={() => focusOn(0)}>
        <span id="results-place">Initials for #{place + 1}</span>
        <small id="initials-help">{HELP[device]}</small>
      </button>
      {letters.map((letter, index) => (
        <input
          key={index}
          type="text"
          aria-label={`${ORDINALS[index]} initial`}
          aria-describedby="initials-help"
          value={letter.trim()}
          placeholder="–"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="done"
          onFocus={({ currentTarget }) => currentTarget.select()}
          onKeyDown={(event) => onKeyDown(event, index, letter)}
          onInput={(event) => onInput(event, index)}
          // A pad's press, unlike a finger's, has no click count. It accepts the letter.
          onClick={({ detail }) => detail === 0 && focusOn(index + 1)}
        />
      ))}
    </div>
  );
}
