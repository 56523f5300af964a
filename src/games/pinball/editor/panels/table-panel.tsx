// What belongs to the table as a whole: its title, theme, colours and tuning.
import type { VNode } from 'preact';
import { KNOBS } from '../../rules/knobs';
import { SCHEMES, withScheme } from '../model/colours';
import { TABLE_FIELD, type Field } from '../model/fields';
import { withValue } from '../model/source';
import type { Workbench } from '../workbench';
import { Row, Select, TextInput } from './inputs';
import { SourceField } from './rules-panel';

const MODES = [
  { id: 'three-ball', label: 'Three balls' },
  { id: 'one-ball', label: 'One ball' },
];

function Tuning({ bench }: { bench: Workbench }): VNode {
  const { tuning } = bench.document.saved.value.file;
  return (
    <>
      {Object.entries(KNOBS).map(
        ([name, { label, unit, min, max, step, help, default: usual }]) => {
          const value = tuning[name] ?? usual;
          const set = (to: unknown): boolean =>
            bench.edit(
              { source: withValue(bench.source, ['tuning', name], to === usual ? undefined : to) },
              'select',
              name,
            );
          return (
            <div key={name} class="knob-row" title={help}>
              <Row label={label} unit={unit}>
                <TextInput value={value} step={step} onChange={set} />
              </Row>
              <input
                type="range"
                aria-label={`${label} slider`}
                {...{ min, max, step, value }}
                onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
              />
            </div>
          );
        },
      )}
      <button
        disabled={Object.keys(tuning).length === 0}
        onClick={() => bench.edit({ source: withValue(bench.source, ['tuning'], undefined) })}
      >
        Usual tuning
      </button>
    </>
  );
}

export function TablePanel({ bench }: { bench: Workbench }): VNode {
  const row = (name: string): VNode => (
    <SourceField bench={bench} field={TABLE_FIELD.fields[name] as Field} path={[name]} />
  );
  const sandbox = bench.source.sandbox
    ? Object.entries(TABLE_FIELD.fields.sandbox?.fields ?? {})
    : [];
  return (
    <>
      {row('name')}
      {row('summary')}
      {row('theme')}
      {sandbox.map(([name, field]) => (
        <SourceField key={name} bench={bench} field={field} path={['sandbox', name]} />
      ))}
      <Row label="Play and share as">
        <Select
          value={bench.mode.value}
          options={MODES}
          onChange={(id) => (bench.mode.value = id ?? bench.mode.value)}
        />
      </Row>
      <h2 class="label">Colours</h2>
      <div class="row schemes">
        {Object.entries(SCHEMES).map(([name, scheme]) => (
          <button
            key={name}
            style={{ '--scheme': scheme.join() }}
            onClick={() => bench.edit({ source: withScheme(bench.source, scheme) })}
          >
            {name}
          </button>
        ))}
        <button onClick={() => bench.edit({ source: withScheme(bench.source) })}>Theme’s</button>
      </div>
      <p class="hint">A scheme paints every part. Each part’s own colour is under Part.</p>
      <h2 class="label">Its own tuning</h2>
      <Tuning bench={bench} />
      {row('slope')}
    </>
  );
}
