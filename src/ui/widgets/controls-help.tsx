import type { VNode } from 'preact';
import { touchOf, type Game, type Mode, type Presentation } from '../../games/contract/game';
import type { Bindings, Inputs } from '../../input/bindings';
import { COMMANDS, ownCommands, type Slot } from '../../input/slots';
import { useServices } from '../services';
import { codesFor, Keys } from './keys';

interface Row extends Inputs {
  label: string;
  other?: string;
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

function commandRows(bindings: Bindings, game: Game): Row[] {
  const slots: Slot[] = [
    ...Object.values(ownCommands(game)),
    COMMANDS.pause,
    COMMANDS.tune,
    COMMANDS.mute,
  ];
  const escape = { label: COMMANDS.pause.label, keys: ['Escape'], pad: [] };
  return [...slots.map((slot) => ({ label: slot.label, ...bindings.of(slot) })), escape];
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
  if (device === 'touch') return <p class="controls">{touchOf(game, mode, own).help}</p>;
  const isPad = device === 'pad';
  const steering = isPad ? stick : pointer;
  const rows = merged([
    ...(steering ? [{ label: steering, keys: [], pad: [], other: isPad ? 'Stick' : 'Mouse' }] : []),
    ...bindings
      .actions(game, mode)
      .filter(({ action }) => !own || own.labels[action])
      .map((control) => ({
        ...control,
        label: own?.labels[control.action] ?? control.label,
        other: isPad ? undefined : control.button,
      })),
    ...(isBrief ? [] : commandRows(bindings, game)),
  ]).filter((row) => row.other || codesFor(devices, row).length > 0);
  return (
    <ul class="controls" aria-label="Controls">
      {isPad && mode.twoPlayers && <li>The second gamepad is the second player’s.</li>}
      {rows.map((row) => (
        <li key={row.label}>
          <Keys inputs={row} other={row.other} /> {row.label}
        </li>
      ))}
    </ul>
  );
}
