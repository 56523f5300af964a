import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CATALOGUE } from '../../games/catalogue';
import type { Device } from '../../input/bindings';
import { Remapping } from '../../input/remapping';
import { SLOTS, type Slot } from '../../input/slots';
import { useServices } from '../services';

const GROUPS = [...new Set(SLOTS.map(({ group }) => group))];
const MOST_INPUTS = 3;
const THINGS = { keys: 'key', pad: 'pad button' };

export function BindingsEditor(): VNode {
  const { devices } = useServices();
  const [remapping] = useState(() => new Remapping(devices.bindings, devices.keyLabel));
  useLayoutEffect(() => {
    devices.remapping = remapping;
    return () => void (devices.remapping = null);
  }, [devices, remapping]);
  return (
    <section class="bindings" aria-label="Controls">
      <h2>Controls</h2>
      <p class="aside">
        Choose a key or a button to change it. Esc, Enter and Tab always work the menus, and the
        left stick always moves.
      </p>
      {GROUPS.map((group) => (
        <details key={group}>
          <summary>{group}</summary>
          <table>
            <thead>
              <tr class="label">
                <th>Control</th>
                <th>Keys</th>
                <th>Gamepad</th>
              </tr>
            </thead>
            <tbody>
              {SLOTS.filter((slot) => slot.group === group).map((slot) => (
                <tr key={slot.id}>
                  <th scope="row">
                    {slot.label} <ModeNote slot={slot} />
                  </th>
                  <Cell remapping={remapping} slot={slot} device="keys" />
                  <Cell remapping={remapping} slot={slot} device="pad" />
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      ))}
      <div class="buttons">
        <button onClick={() => remapping.askToReset()}>Reset all controls</button>
      </div>
      <p class="outcome" role="status">
        {!remapping.isOpen && remapping.message.value}
      </p>
      <Prompt remapping={remapping} />
    </section>
  );
}

/** Says which modes have a control, where some of its game's solo modes lack it. */
function ModeNote({ slot: { group, places } }: { slot: Slot }): VNode | null {
  const { modes = [] } = CATALOGUE.find(({ title }) => title === group) ?? {};
  const solo = modes.filter(({ twoPlayers }) => !twoPlayers);
  const within = solo.filter((mode) => places?.includes(mode));
  const without = solo.filter((mode) => !within.includes(mode));
  if (without.length === 0) return null;
  const [words, named] = within.length > without.length ? ['Not in', without] : ['In', within];
  return (
    <small>
      {words} {named.map(({ title }) => title).join(', ')}
    </small>
  );
}

interface CellProps {
  remapping: Remapping;
  slot: Slot;
  device: Device;
}

function Cell({ remapping, slot, device }: CellProps): VNode {
  const { bindings, keyLabel } = useServices().devices;
  const codes = bindings.of(slot)[device];
  const isBare = codes.length === 0 && slot[device].length > 0;
  const places = codes.length < MOST_INPUTS ? [...codes, null] : codes;
  return (
    <td>
      {/* By position, so that the focus stays on a button whose key has changed. */}
      {places.map((code, place) => (
        <button
          key={place}
          class={code ? '' : isBare ? 'bare' : 'add'}
          aria-label={`${slot.label}: ${code ? `change ${keyLabel(code)}` : `add a ${THINGS[device]}`}`}
          onClick={() => remapping.begin({ slot, device, replaced: code })}
        >
          {code ? keyLabel(code) : isBare ? 'None' : '+'}
        </button>
      ))}
    </td>
  );
}

function Prompt({ remapping }: { remapping: Remapping }): VNode {
  const { isOpen } = remapping;
  const [isAskingToReset, contested] = [remapping.isAskingToReset.value, remapping.contested.value];
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return dialog.current?.close();
    dialog.current?.showModal();
    dialog.current?.querySelector('button')?.focus();
  }, [isOpen, contested]);
  return (
    <dialog
      ref={dialog}
      class="remap"
      aria-label={isAskingToReset ? 'Reset all controls' : 'Change a control'}
      onClose={({ currentTarget }) => !currentTarget.open && remapping.cancel()}
    >
      <p role="alert">{isOpen && remapping.message.value}</p>
      <div class="buttons">
        {contested && <button onClick={() => remapping.confirm()}>Use it here instead</button>}
        <button onClick={() => remapping.cancel()}>Cancel</button>
        {isAskingToReset && <button onClick={() => remapping.reset()}>Reset them</button>}
        {remapping.canRemove && <button onClick={() => remapping.remove()}>Remove</button>}
      </div>
    </dialog>
  );
}
