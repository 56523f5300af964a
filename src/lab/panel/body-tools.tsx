// The buttons that choose a body, drop it, and choose and export its graph.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { chime } from '../../audio/menu-sounds';
import { download } from '../../platform/files';
import { measurementsOf } from '../../session/measurements';
import { messageOf } from '../../sim/checks';
import { useServices } from '../../ui/services';
import { ignoreSecondClick } from '../../ui/widgets/second-click';
import { GRAPHS, type GraphName } from '../graph-lines';
import type { Lab } from '../lab';

function BodySelect({ lab }: { lab: Lab }): VNode {
  const { session, probe } = lab;
  void probe.version.value;
  const { speaker } = useServices();
  // The list stands still while it is open.
  const [held, hold] = useState<readonly string[] | null>(null);
  const chosen = probe.choice.id.value;
  const { movable } = session.run.labKit;
  const listed = probe.bodies.filter(({ kind, angle }) => kind in movable || angle !== undefined);
  const ids = held ?? [
    ...new Set([...listed.map(({ id }) => id), ...(chosen && session.history ? [chosen] : [])]),
  ];
  return (
    <select
      aria-label="Body"
      value={chosen ?? ''}
      disabled={ids.length === 0}
      onFocus={() => hold(ids)}
      onBlur={() => hold(null)}
      onChange={({ currentTarget }) => {
        lab.pick(currentTarget.value);
        chime(speaker);
        if (session.phase === 'playing') currentTarget.blur();
      }}
    >
      {ids.length === 0 && <option value="">No body</option>}
      {ids.map((id) => (
        <option key={id}>{id}</option>
      ))}
    </select>
  );
}

interface ToolProps {
  label: string;
  help: string;
  isOn?: boolean;
  isEnabled?: boolean;
  press(): unknown;
}

function Tool({ label, help, isOn, isEnabled = true, press }: ToolProps): VNode {
  const { speaker } = useServices();
  const onClick = (): void => {
    press();
    chime(speaker);
  };
  return (
    <button title={help} aria-pressed={isOn} disabled={!isEnabled} onClick={onClick}>
      {label}
    </button>
  );
}

function exportCsv({ session: { history, loaded }, probe, grabber }: Lab): void {
  const id = probe.choice.id.value;
  try {
    if (history && id)
      download({ fileName: `${loaded.game.id}-${id}.csv`, text: measurementsOf(history, id) });
  } catch (error) {
    grabber.problem.value = messageOf(error);
  }
}

export function BodyTools({ lab }: { lab: Lab }): VNode {
  const { session, probe, grabber, overlays, graph, isGraphLarge } = lab;
  const { body } = probe;
  void probe.version.value;
  const canDrop =
    session.isInProgress && body !== undefined && body.kind in session.run.labKit.movable;
  const names = Object.keys(GRAPHS) as GraphName[];
  return (
    <div class="tools">
      <div role="group" aria-label="Grab">
        <BodySelect lab={lab} />
        {grabber.addableKinds.map((kind) => (
          <Tool
            key={kind}
            label={`Add ${kind}`}
            help={`Puts a new ${kind} in the open, at rest.`}
            isEnabled={session.isInProgress}
            press={() => grabber.add(kind)}
          />
        ))}
        <Tool
          label="Drop"
          help="Lets it go from rest, where it is."
          isEnabled={canDrop}
          press={() => body && grabber.drop(body.id)}
        />
        <Tool
          label="Again"
          help="The last drop or throw once more, with the knobs as they are now."
          isEnabled={grabber.last.value !== null && session.phase !== 'title'}
          press={() => grabber.repeat()}
        />
      </div>
      <div role="group" aria-label="Graph" class="tabs">
        {names
          .filter((name) => name !== 'angle' || body?.angle !== undefined || graph.value === name)
          .map((name) => (
            <Tool
              key={name}
              label={GRAPHS[name]}
              help={`${GRAPHS[name]} against time`}
              isOn={graph.value === name}
              press={() => (graph.value = name)}
            />
          ))}
      </div>
      <div role="group" aria-label="Show and export">
        <Tool
          label="Strobe"
          help="Leaves its image at even times."
          isOn={overlays.value.strobe}
          press={() => (overlays.value = { ...overlays.value, strobe: !overlays.value.strobe })}
        />
        <span class="enlarge">
          <Tool
            label="Large"
            help="Gives the graph half of the window."
            isOn={isGraphLarge.value}
            press={() => (isGraphLarge.value = !isGraphLarge.value)}
          />
        </span>
        <span onClickCapture={ignoreSecondClick}>
          <Tool
            label="CSV"
            help="Exports every tick of its history, for a spreadsheet."
            isEnabled={session.history !== null}
            press={() => exportCsv(lab)}
          />
        </span>
      </div>
    </div>
  );
}
