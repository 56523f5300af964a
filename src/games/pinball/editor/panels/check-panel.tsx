// What the bots have found: the faults, and how the table plays.
import type { VNode } from 'preact';
import { formatCount, formatPercent } from '../../../../platform/format';
import { quantile } from '../../../../sim/quantile';
import { SURVEY_SECONDS, type Survey } from '../../rules/check/survey';
import { toggle } from '../board/keys';
import type { Pin } from '../fault-words';
import { choicesFor } from '../model/shots';
import type { Draft } from '../model/source';
import type { Workbench } from '../workbench';

/** A ball that is lost farther than this from the centre line has gone down the side, in millimetres. */
const OUTLANE_X = 190;
const CLOSE_UP = 2.5;

function Faults({ bench }: { bench: Workbench }): VNode {
  const { check, camera } = bench;
  const pins = bench.pins.value;
  const isChecked = check.play.value?.draft === bench.document.saved.value;
  const verdict =
    pins.length > 0
      ? `${formatCount(pins.length, 'fault')}. It can still be played and shared.`
      : 'No faults. The table is sound.';
  const look = (pin: Pin): void => {
    if (pin.kind !== 'rule') camera.look(pin, Math.max(CLOSE_UP, camera.view.value.zoom));
    bench.showFault(pin);
  };
  return (
    <>
      <p
        class={isChecked && pins.length === 0 ? 'check-verdict sound' : 'check-verdict'}
        role="status"
      >
        {check.phase.value === 'failed'
          ? 'The bots could not run in this browser.'
          : isChecked
            ? verdict
            : 'The bots are checking…'}
      </p>
      <ol class="faults">
        {pins.map((pin, index) => (
          <li key={index}>
            <button class={pin.isStale ? 'stale' : ''} onClick={() => look(pin)}>
              <b>{index + 1}</b> <strong>{pin.title}</strong> <span>{pin.text}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

function Figures({
  bench,
  draft,
  survey,
}: {
  bench: Workbench;
  draft: Draft;
  survey: Survey;
}): VNode {
  const { seconds, drains, made } = survey;
  const isStale = draft !== bench.document.saved.value;
  const lost = (side: number): string =>
    formatPercent(
      drains.filter(({ x }) => Math.sign(Math.trunc(x / OUTLANE_X)) === side).length /
        (drains.length || 1),
    );
  const time = quantile(seconds, 0.5);
  const shots = choicesFor(draft, 'of')
    .filter(({ label }) => !/^(Mission|Light):/.test(label))
    .map((choice) => ({ ...choice, rate: (made.get(choice.id) ?? 0) / seconds.length }))
    .toSorted((a, b) => b.rate - a.rate);
  const most = shots[0]?.rate || 1;
  const highlight = (part?: number) => (): void =>
    void (bench.highlighted.value = part === undefined || isStale ? [] : [part]);
  return (
    <div class={isStale ? 'figures stale' : 'figures'}>
      <p class="hint">
        From {formatCount(seconds.length, 'ball')} played by the casual bot
        {bench.check.phase.value === 'running' && ', so far'}.
      </p>
      <dl>
        <dt>Median ball</dt>
        <dd>{time >= SURVEY_SECONDS.ball ? `over ${SURVEY_SECONDS.ball}` : time.toFixed(0)} s</dd>
        <dt>Lost on the left</dt>
        <dd>{lost(-1)}</dd>
        <dt>Lost down the middle</dt>
        <dd>{lost(0)}</dd>
        <dt>Lost on the right</dt>
        <dd>{lost(1)}</dd>
      </dl>
      <table class="rates" onPointerLeave={highlight()}>
        <thead>
          <tr>
            <th>Shot</th>
            <th>Times a ball</th>
          </tr>
        </thead>
        <tbody>
          {shots.map(({ id, label, part, rate }) => (
            <tr key={id} style={{ '--share': rate / most }} onPointerEnter={highlight(part)}>
              <th scope="row">
                {label} {draft.file.parts[part ?? -1]?.kind === 'spinner' && '(turns)'}
              </th>
              <td>{rate.toFixed(rate < 1 ? 2 : 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function CheckPanel({ bench }: { bench: Workbench }): VNode {
  const played = bench.check.survey.value;
  return (
    <>
      <Faults bench={bench} />
      {played && (
        <>
          <h2 class="label">How it plays</h2>
          <button
            aria-pressed={bench.showsHeat.value}
            onClick={() => toggle(bench, bench.showsHeat)}
          >
            Show the heat map
          </button>
          <Figures bench={bench} {...played} />
        </>
      )}
    </>
  );
}
