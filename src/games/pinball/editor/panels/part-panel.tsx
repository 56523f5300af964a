// The inspector: the selection's exact numbers, and buttons for all that the keys do to it.
import type { VNode } from 'preact';
import type { Pair } from '../../rules/table/fields';
import { RESIZE_STEP } from '../board/keys';
import { TURN_STEP } from '../board/snap';
import { fieldsOf, type Field } from '../model/fields';
import { canSparePoint, canTakePoint, centreOfParts, valueOf, withField } from '../model/geometry';
import { paletteItemOf, partLabels } from '../model/palette';
import { withValue, type Fields, type PartSource } from '../model/source';
import {
  duplicateSelection,
  flipSelection,
  insertPoint,
  nudgeSelection,
  removeSelection,
  resizeSelection,
  turnSelection,
} from '../selection-edits';
import type { Workbench } from '../workbench';
import { FieldRow } from './form';
import { Select, TextInput } from './inputs';

/** They are shown apart, or cannot be changed. */
const NOT_ROWS = ['kind', 'points', 'exit'];
/** Several parts cannot share these. */
const OWN = ['id', 'x', 'y'];
const THIRD_NUMBERS: Fields = { wall: 'Round', ramp: 'Height' };
const ROUNDING = 60;

function Actions({ bench }: { bench: Workbench }): VNode {
  const { step } = bench;
  const degrees = bench.snaps.value ? TURN_STEP : 1;
  const actions: [sign: string, label: string, act: () => void][] = [
    ['←', 'Move left', () => nudgeSelection(bench, { x: -step, y: 0 })],
    ['↑', 'Move up', () => nudgeSelection(bench, { x: 0, y: step })],
    ['↓', 'Move down', () => nudgeSelection(bench, { x: 0, y: -step })],
    ['→', 'Move right', () => nudgeSelection(bench, { x: step, y: 0 })],
    ['↺', 'Turn anticlockwise', () => turnSelection(bench, degrees)],
    ['↻', 'Turn clockwise', () => turnSelection(bench, -degrees)],
    ['−', 'Smaller', () => resizeSelection(bench, 1 / RESIZE_STEP)],
    ['+', 'Larger', () => resizeSelection(bench, RESIZE_STEP)],
  ];
  const remove = (): void => {
    bench.document.point.value = null;
    removeSelection(bench);
  };
  return (
    <>
      <div class="row">
        <button onClick={() => duplicateSelection(bench)}>Duplicate</button>
        <button onClick={() => flipSelection(bench)}>Flip</button>
        <button onClick={remove}>Delete</button>
      </div>
      <div class="row signs">
        {actions.map(([sign, label, act]) => (
          <button key={label} aria-label={label} title={label} onClick={act}>
            {sign}
          </button>
        ))}
      </div>
    </>
  );
}

function Points({ bench, part }: { bench: Workbench; part: PartSource }): VNode {
  const { point } = bench.document;
  const { points = [], exit = [] } = part;
  const third = THIRD_NUMBERS[part.kind] as string | undefined;
  const columns = ['Across', 'Up', ...(third ? [third] : [])];
  const change = (each: (part: PartSource) => PartSource): boolean =>
    bench.edit(bench.withSelection(each));
  const set = (index: number, column: number, value: unknown): boolean => {
    const path = index < points.length ? ['points', index] : ['exit', index - points.length];
    // An empty place would pull the next number into it.
    return change((each) =>
      withValue(each, [...path, column], value ?? (column < 2 ? '' : undefined)),
    );
  };
  const isRounded = points.some(([, , rounding]) => rounding);
  const round = ([x, y]: Pair): Pair => (isRounded ? [x, y] : [x, y, ROUNDING]);
  return (
    <>
      <table class="points">
        <thead>
          <tr>
            <th>Point</th>
            {columns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...points, ...exit].map((pair, index) => {
            const name =
              index < points.length ? `${index + 1}` : `Exit ${index - points.length + 1}`;
            return (
              <tr
                key={index}
                aria-current={index === point.value}
                onFocusIn={() => (point.value = index)}
              >
                <th>{name}</th>
                {columns.map((label, column) => (
                  <td key={label}>
                    <TextInput
                      label={`Point ${name}: ${label}`}
                      step={1}
                      value={pair[column]}
                      onChange={(value) => set(index, column, value)}
                    />
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="row">
        {canTakePoint(part) && <button onClick={() => insertPoint(bench)}>Add a point</button>}
        {canSparePoint(part) && (
          <button disabled={point.value === null} onClick={() => removeSelection(bench)}>
            Delete point
          </button>
        )}
        {part.kind === 'wall' && points.length > 2 && (
          <button onClick={() => change((each) => ({ ...each, points: points.map(round) }))}>
            {isRounded ? 'Sharp corners' : 'Round corners'}
          </button>
        )}
        <button onClick={() => change((each) => ({ ...each, points: points.toReversed() }))}>
          Reverse
        </button>
      </div>
    </>
  );
}

/** The fields that all of the parts have alike. */
function sharedFields(parts: readonly PartSource[]): [string, Field][] {
  const [first, ...others] = parts;
  const isAlike = others.every(({ kind }) => kind === first?.kind);
  return Object.entries(first ? fieldsOf(first.kind) : {})
    .filter(([name]) => !NOT_ROWS.includes(name) && (others.length === 0 || !OWN.includes(name)))
    .filter(([name]) => isAlike || name === 'colour')
    .toSorted(([a], [b]) => Number(a === 'id') - Number(b === 'id'));
}

function PartList({ bench }: { bench: Workbench }): VNode {
  const selection = bench.document.selection.value;
  const options = partLabels(bench.source).map((label, index) => ({ id: String(index), label }));
  const choose = (id?: string): void => {
    bench.select(id ? [Number(id)] : []);
    if (id) bench.camera.reveal(centreOfParts(bench.document.selected));
  };
  const none = selection.length > 1 ? `${selection.length} parts` : 'Choose a part…';
  return (
    <Select
      label="Part"
      value={selection.length === 1 ? options[selection[0] ?? -1]?.id : ''}
      options={options}
      none={none}
      onChange={choose}
    />
  );
}

function Inspector({ bench }: { bench: Workbench }): VNode {
  const { selected } = bench.document;
  const [first] = selected;
  if (!first)
    return (
      <p class="hint">
        Choose a part here or on the table. Drag a box round several, or hold Shift.
      </p>
    );
  const sharedValue = (name: string): unknown => {
    const values = new Set(selected.map((part) => valueOf(part, name)));
    return values.size === 1 ? [...values][0] : undefined;
  };
  return (
    <>
      <Actions bench={bench} />
      {selected.length === 1 && <p class="hint">{paletteItemOf(first.kind).help}</p>}
      {sharedFields(selected).map(([name, field]) => (
        <FieldRow
          key={name}
          {...{ bench, field }}
          path={[first.kind, name]}
          value={sharedValue(name)}
          set={(value, source, merge) =>
            bench.edit(
              bench.withSelection((part) => withField(part, name, value), source),
              'change',
              merge,
            )
          }
        />
      ))}
      {selected.length === 1 && first.points && <Points bench={bench} part={first} />}
    </>
  );
}

export function PartPanel({ bench }: { bench: Workbench }): VNode {
  return (
    <>
      <PartList bench={bench} />
      <Inspector key={String(bench.document.selection.value)} bench={bench} />
    </>
  );
}
