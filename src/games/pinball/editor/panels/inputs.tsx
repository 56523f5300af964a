// The controls that forms are made of.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { numberOrText } from '../../../../sim/checks';

interface TextProps {
  value: string | number | undefined;
  label?: string;
  placeholder?: string;
  /** The arrow keys then step it by this. */
  step?: number;
  /** It is given `undefined` for an empty field, and text for what should be a number and is not. It returns whether that was taken. */
  onChange(value: string | number | undefined): boolean;
}

/** It applies on Enter or on leaving. A number that is refused goes back to what it was, and text stays to be mended. */
export function TextInput({ value = '', label, placeholder, step, onChange }: TextProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  // Not as an attribute, which any render would write over what is being typed.
  useLayoutEffect(() => void ((input.current as HTMLInputElement).value = String(value)), [value]);

  function apply(field: HTMLInputElement, by = 0): void {
    const text = field.value.trim();
    // People write 1,000 for a thousand, and 1,5 for one and a half.
    const ungrouped = step === 1 ? text.replace(/[, ](?=\d{3}\b)/g, '') : text;
    const number = numberOrText(ungrouped.replace('−', '-').replace(',', '.'));
    const typed = step && typeof number === 'number' ? Number((number + by).toFixed(6)) : text;
    field.value = String(value);
    const isLeft = !onChange(text === '' ? undefined : typed) && !step && text !== '';
    if (isLeft) field.value = text;
    field.toggleAttribute('data-typed', isLeft);
    field.setAttribute('aria-invalid', String(isLeft));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way || !step) return;
    event.preventDefault();
    apply(event.currentTarget as HTMLInputElement, way * step * (event.shiftKey ? 10 : 1));
  }

  return (
    <input
      ref={input}
      type="text"
      class={step ? 'number' : undefined}
      aria-label={label}
      placeholder={placeholder}
      autocomplete="off"
      onChange={({ currentTarget }) => apply(currentTarget)}
      onInput={({ currentTarget }) => (currentTarget.dataset.typed = '')}
      onKeyDown={onKeyDown}
    />
  );
}

interface SelectProps {
  value: string | undefined;
  options: readonly { id: string; label: string }[];
  /** The label of having no value, if that is allowed. */
  none?: string;
  label?: string;
  onChange(id: string | undefined): void;
}

export function Select({ value = '', options, none, label, onChange }: SelectProps): VNode {
  const isGone = value !== '' && options.every(({ id }) => id !== value);
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    >
      {none !== undefined && <option value="">{none}</option>}
      {isGone && <option value={value}>{value} (missing)</option>}
      {options.map(({ id, label: text }) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Row({
  label,
  unit,
  children,
}: {
  label: string;
  unit?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="field">
      <span>
        {label} {unit && <small>{unit}</small>}
      </span>
      {children}
    </label>
  );
}
