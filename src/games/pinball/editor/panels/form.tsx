// One field of a table's file as a row of a form, by what the schema says of it.
import type { VNode } from 'preact';
import { numberOrText } from '../../../../sim/checks';
import type { Field } from '../model/fields';
import { renamed } from '../model/references';
import { choicesFor, named, type Choice } from '../model/shots';
import type { Path, TableSource } from '../model/source';
import type { Workbench } from '../workbench';
import { Row, Select, TextInput } from './inputs';
import { capitalised, labelOf, unitOf } from './labels';

export interface FieldProps {
  bench: Workbench;
  field: Field;
  /** It names the field. */
  path: Path;
  /** With its default filled in. */
  value: unknown;
  /** `source` is the table to change, where that has had to give a part an id. Edits with one `merge` are undone together. */
  set(value: unknown, source?: TableSource, merge?: string): boolean;
}

/** A number with a narrower range than this steps by tenths. */
const FINE_RANGE = 15;

function stepOf({ isWhole, least, most }: Field): number {
  return isWhole || most - least > FINE_RANGE ? 1 : 0.1;
}

function choicesOf({ bench, path }: FieldProps): Choice[] {
  return choicesFor(bench.document.saved.value, String(path.at(-1)));
}

function Reference(props: FieldProps): VNode {
  const { bench, field, value, set } = props;
  const choices = choicesOf(props);
  const choose = (id?: string): void => {
    const { source, ids } = named(
      bench.source,
      choices.filter((choice) => choice.id === id),
    );
    set(ids[0], source);
  };
  return (
    <Select
      value={value as string}
      options={choices}
      none={field.isOptional ? 'Nothing' : undefined}
      onChange={choose}
    />
  );
}

/** A list of shots. It may name one twice, as a sequence may need. */
function References(props: FieldProps): VNode {
  const { bench, field, path, value, set } = props;
  const [ids, choices, label] = [value as string[], choicesOf(props), labelOf(path)];
  const selection = bench.document.selection.value;
  const selected = choices.filter(
    ({ id, part = -1 }) => selection.includes(part) && !ids.includes(id),
  );
  const add = (added: readonly Choice[]): void => {
    const found = named(bench.source, added);
    // What has gone was only kept because the list could not be empty.
    set(
      [...ids.filter((id) => choices.some((choice) => choice.id === id)), ...found.ids],
      found.source,
    );
  };
  const highlight = (isOn: boolean) => (): void => {
    bench.highlighted.value = choices.flatMap(({ id, part }) =>
      isOn && ids.includes(id) ? (part ?? []) : [],
    );
  };
  return (
    <div
      class="references"
      role="group"
      aria-label={label}
      onPointerEnter={highlight(true)}
      onPointerLeave={highlight(false)}
    >
      <span>{label}</span>
      <div>
        {ids.map((id, index) => {
          const name = choices.find((choice) => choice.id === id)?.label ?? `${id} (missing)`;
          return (
            <button
              key={`${id} ${index}`}
              class="chip"
              aria-label={`Remove ${name}`}
              disabled={ids.length <= field.least}
              onClick={() => set(ids.toSpliced(index, 1))}
            >
              {name}
            </button>
          );
        })}
        {selected.length > 0 && <button onClick={() => add(selected)}>Add selected</button>}
      </div>
      <Select
        value=""
        options={choices}
        none="Add…"
        label={`Add to ${label}`}
        onChange={(id) => add(choices.filter((choice) => choice.id === id))}
      />
    </div>
  );
}

function Colour({ value, set }: FieldProps): VNode {
  return (
    <span class="colour">
      <input
        type="color"
        value={(value as string | undefined) ?? '#808080'}
        onInput={({ currentTarget }) => set(currentTarget.value, undefined, 'colour')}
      />
      <button disabled={!value} onClick={() => set(undefined)}>
        Theme’s
      </button>
    </span>
  );
}

/** A point, or a list of names or numbers, with commas between. */
function Listed({ field, value, set }: FieldProps): VNode {
  const read = (item: string): unknown =>
    field.item?.type === 'text' ? item.trim() : numberOrText(item);
  const placeholder = field.type === 'pair' ? 'across, up' : 'With commas between';
  return (
    <TextInput
      value={(value as unknown[] | undefined)?.join(', ')}
      placeholder={placeholder}
      onChange={(text) => set(text?.toString().split(',').map(read))}
    />
  );
}

function Control(props: FieldProps): VNode {
  const { bench, field, path, value, set } = props;
  const none =
    field.isOptional && field.usual === undefined
      ? path.at(-1) === 'award' || path.at(-1) === 'status'
        ? 'Nothing'
        : 'Automatic'
      : undefined;
  switch (field.type) {
    case 'number':
      return (
        <TextInput
          value={value as number}
          step={stepOf(field)}
          placeholder={none && 'None'}
          onChange={(typed) => set(typed)}
        />
      );
    case 'flag':
      return (
        <input
          type="checkbox"
          checked={Boolean(value)}
          onChange={({ currentTarget }) => set(currentTarget.checked)}
        />
      );
    case 'choice':
      return (
        <Select
          value={value as string}
          options={field.options.map((id) => ({ id, label: capitalised(id) }))}
          none={none}
          onChange={(id) => set(id)}
        />
      );
    case 'colour':
      return <Colour {...props} />;
    case 'pair':
    case 'list':
      return <Listed {...props} />;
    case 'id': {
      if (path.at(-1) !== 'id') return <Reference {...props} />;
      // Whatever names it follows.
      const rename = (id?: string | number): boolean =>
        set(
          id,
          value && id ? renamed(bench.source, new Map([[String(value), String(id)]])) : undefined,
        );
      return <TextInput value={value as string} onChange={rename} />;
    }
    default:
      return <TextInput value={value as string} onChange={(text) => set(text)} />;
  }
}

export function FieldRow(props: FieldProps): VNode {
  if (props.field.item?.type === 'id') return <References {...props} />;
  return (
    <Row label={labelOf(props.path)} unit={unitOf(props.path)}>
      <Control {...props} />
    </Row>
  );
}
