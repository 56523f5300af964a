// A table's rules as forms, and the card that they make.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { rulesInBrief } from '../../rules-in-brief';
import { buildTable } from '../../rules/table/build';
import { TABLE_FIELD, type Field } from '../model/fields';
import { withoutDangling } from '../model/references';
import { newRule } from '../model/shots';
import { valueAt, withValue, type Fields, type Path } from '../model/source';
import type { Workbench } from '../workbench';
import { FieldRow } from './form';
import { capitalised, labelOf, NOUNS } from './labels';

interface Props {
  bench: Workbench;
  field: Field;
  path: Path;
}

/** In the order shown. */
const SECTIONS: Readonly<Record<string, string>> = {
  missions: 'Timed tasks, offered in turn at one shot. They are played in Three balls.',
  lock: 'Shots light the lock, a saucer keeps the balls, and then all are let go.',
  groups: 'Hit every one, in any order, for points and an award.',
  shots: 'One name for several parts, such as “the bumpers”.',
  sequences: 'Shots to make in order, against the clock.',
  counters: 'Make a shot so many times.',
  lights:
    'Switches that run a magnet, disc or diverter, or make a shot worth more. A new one runs those that are selected.',
  skillShot: 'One of these is dealt for each ball, to be made from the plunger.',
  combos: 'Shots that pay more when one follows another.',
  bonus: 'What is counted when a ball is lost. With no lines of its own, it follows the parts.',
  medals: 'The scores for silver and gold.',
};
/** These wait under More. */
const RARE = [
  'id',
  'brief',
  'call',
  'pointer',
  'rise',
  'fallPerSecond',
  'pulls',
  'ranks',
  'extraBallAfter',
  'stacks',
  'superJackpot',
  'most',
];

/** Such as `missions.list`. */
function whereOf(path: Path): string {
  return path
    .slice(1)
    .filter((key) => typeof key === 'string')
    .join('.');
}

function isRule({ type, item }: Field): boolean {
  return type === 'object' || item?.type === 'object';
}

export function SourceField({ bench, field, path }: Props): VNode {
  return (
    <FieldRow
      {...{ bench, field, path }}
      value={valueAt(bench.document.saved.value.file, path)}
      set={(value, source = bench.source) => bench.edit({ source: withValue(source, path, value) })}
    />
  );
}

function AddButton({ bench, path }: Omit<Props, 'field'>): VNode {
  const where = whereOf(path);
  const add = (): void => {
    const { document } = bench;
    bench.attempt(() => {
      const { source, rule } = newRule(document.saved.value, document.selection.value, where);
      document.commit({ source: withValue(source, path, rule) });
      bench.sound('add');
    });
  };
  return (
    <button class="add" onClick={add}>
      Add {where === 'missions' ? 'mission' : NOUNS[where]}
    </button>
  );
}

function RemoveButton({ bench, path, label }: Omit<Props, 'field'> & { label: string }): VNode {
  const remove = (): void => {
    const list =
      typeof path.at(-1) === 'number' && (valueAt(bench.source, path.slice(0, -1)) as unknown[]);
    // A list's last item takes the list with it, and the last mission takes the missions.
    const levels = list && list.length === 1 ? (whereOf(path) === 'missions.list' ? 2 : 1) : 0;
    const source = withValue(bench.source, path.slice(0, path.length - levels), undefined);
    bench.edit({ source: withoutDangling(source, bench.source) }, 'remove');
  };
  return (
    <button class="remove" aria-label={`Remove ${label}`} onClick={remove}>
      Remove
    </button>
  );
}

function RuleFields({ bench, field, path }: Props): VNode {
  const rows = (isShown: (name: string, inner: Field) => boolean): VNode[] =>
    Object.entries(field.fields)
      .filter(([name, inner]) => isShown(name, inner))
      .map(([name, inner]) => {
        const Editor = isRule(inner) ? Rule : SourceField;
        return <Editor key={name} bench={bench} field={inner} path={[...path, name]} />;
      });
  const rare = rows((name) => RARE.includes(name));
  return (
    <>
      {rows((name, inner) => !RARE.includes(name) && !isRule(inner))}
      {rare.length > 0 && (
        <details class="more">
          <summary>More</summary>
          {rare}
        </details>
      )}
      {rows((_, inner) => isRule(inner))}
    </>
  );
}

/** A rule that may be missing, or a list of rules. */
function Rule({ bench, field, path }: Props): VNode {
  const value = valueAt(bench.document.saved.value.file, path);
  const { item, most, isOptional, usual } = field;
  const noun = capitalised(NOUNS[whereOf(path)] ?? labelOf(path));
  const card = (inner: Field, at: Path, title: string, isRemovable = true): VNode => (
    <fieldset key={at.at(-1)}>
      <legend>{title}</legend>
      {isRemovable && <RemoveButton bench={bench} path={at} label={title} />}
      <RuleFields bench={bench} field={inner} path={at} />
    </fieldset>
  );
  if (item) {
    const items = (value ?? []) as Fields[];
    return (
      <>
        {items.map(({ name }, index) =>
          card(item, [...path, index], String(name ?? `${noun} ${index + 1}`)),
        )}
        {items.length < most && <AddButton bench={bench} path={[...path, items.length]} />}
      </>
    );
  }
  if (!value) return <AddButton bench={bench} path={path} />;
  const isRemovable = isOptional && usual === undefined;
  if (path.length > 2) return card(field, path, noun, isRemovable);
  return (
    <>
      <RuleFields bench={bench} field={field} path={path} />
      {isRemovable && whereOf(path) !== 'missions' && (
        <RemoveButton bench={bench} path={path} label={noun} />
      )}
    </>
  );
}

function RulesCard({ bench }: { bench: Workbench }): VNode {
  const [{ file }, mode] = [bench.document.saved.value, bench.mode.value];
  const lines = useMemo(() => rulesInBrief(buildTable(file), mode), [file, mode]);
  return (
    <section class="card" aria-label="Rules card">
      <h2 class="label">The rules card</h2>
      <dl>
        {lines.map(({ title, text }) => (
          <div key={title + text}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function RulesPanel({ bench }: { bench: Workbench }): VNode {
  const { file } = bench.document.saved.value;
  const propsOf = (name: string): Props => ({
    bench,
    field: TABLE_FIELD.fields.rules?.fields[name] as Field,
    path: ['rules', name],
  });
  const { openRules } = bench.panel;
  if (file.sandbox) return <p class="hint">A sandbox has no rules.</p>;
  return (
    <>
      <p class="hint">
        A new rule is made of the parts that are selected, or else of the table’s best shots.
      </p>
      {Object.entries(SECTIONS).map(([name, help]) => {
        const value = valueAt(
          file,
          name === 'missions' ? ['rules', name, 'list'] : ['rules', name],
        );
        const count = Array.isArray(value)
          ? value.length
          : Number(propsOf(name).field.usual === undefined && value !== undefined);
        return (
          <details
            key={name}
            open={openRules.has(name)}
            onToggle={({ currentTarget }) => openRules[currentTarget.open ? 'add' : 'delete'](name)}
          >
            <summary>
              {labelOf(['rules', name])} {count > 0 && <b>{count}</b>}
            </summary>
            <p class="hint">{help}</p>
            <Rule {...propsOf(name)} />
          </details>
        );
      })}
      <SourceField {...propsOf('goal')} />
      <SourceField {...propsOf('saveSeconds')} />
      <RulesCard bench={bench} />
    </>
  );
}
