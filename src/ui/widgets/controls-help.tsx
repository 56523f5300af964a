import type { VNode } from 'preact';
import { touchOf, type Game, type Mode, type Presentation } from '../../games/contract/game';
import type { Bindings, Inputs } from '../../input/bindings';
import { COMMANDS, commandsIn, type Slot } from '../../input/slots';
import { useServices } from '../services';
import { codesFor, Keys } from './keys';

interface Row extends Inputs {
  label: string;
  other?: string;
  player?: number;
}

/** Those that share a label share a row. */
function merged(rows: readonly Row[]): Row[] {
  const byLabel = new Map<string, Row>();
  for (const row of rows) {
    const { keys = [], pad = [], other = row.other } = byLabel.get(row.label) ?? {};
    byLabel.set(row.label, {
      label: row.label,
      keys: [...keys, ...row.keys],
      pad: [...pad, ...row.pad],
      other,
    });
  }
  return [...byLabel.values()];
}

function commandRows(bindings: Bindings, game: Game, mode: Mode): Row[] {
  const slots: Slot[] = [
    ...commandsIn({ game, mode }),
    COMMANDS.pause,
    COMMANDS.tune,
    COMMANDS.mute,
  ];
  const escape = { label: COMMANDS.pause.label, keys: ['Escape'], pad: [] };
  return [...slots.map((slot) => ({ label: slot.label, ...bindings.of(slot) })), escape];
}

/** For two people who have the same controls: a column for each control, and a row for each person. */
function KeyTable({ rows, names }: { rows: readonly Row[]; names: readonly string[] }): VNode {
  return (
    <table>
      <tr>
        <td />
        {merged(rows).map(({ label }) => (
          <th key={label}>{label}</th>
        ))}
      </tr>
      {names.map((name, player) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          {merged(rows.filter((row) => row.player === player)).map((row) => (
            <td key={row.label}>
              <Keys inputs={row} />
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}

/** For the device that was used last. When `isBrief`, only what plays the game. */
export function ControlsHelp({
  game,
  mode,
  own,
  isBrief,
}: {
  game: Game;
  mode: Mode;
  own?: Presentation['controls'];
  isBrief?: boolean;
}): VNode {
  const { devices } = useServices();
  const {
    bindings,
    current: { value: device },
  } = devices;
  const { stick, pointer } = { ...game.controls, ...own };
  const { help, pads } = touchOf(game, mode, own);
  if (device === 'touch') return <p class="controls">{help}</p>;
  const isPad = device === 'pad';
  const steering = isPad ? stick : pointer;
  const actions = bindings
    .actions(game, mode)
    .filter(({ action }) => !own || own.labels[action])
    .map((control) => ({
      ...control,
      label: own?.labels[control.action] ?? control.label,
      other: isPad ? undefined : control.button,
    }));
  const hasTable = !isPad && mode.twoPlayers?.hasEnds;
  const rows = merged([
    ...(steering ? [{ label: steering, keys: [], pad: [], other: isPad ? 'Stick' : 'Mouse' }] : []),
    ...(hasTable ? [] : actions),
    ...(isBrief ? [] : commandRows(bindings, game, mode)),
  ]).filter((row) => row.other || codesFor(devices, row).length > 0);
  return (
    <ul class="controls" aria-label="Controls">
      {isPad && mode.twoPlayers && <li>The second gamepad is the second player’s.</li>}
      {hasTable && (
        <li>
          <KeyTable rows={actions} names={pads} />
        </li>
      )}
      {rows.map((row) => (
        <li key={row.label}>
          <Keys inputs={row} other={row.other} /> {row.label}
        </li>
      ))}
    </ul>
  );
}
