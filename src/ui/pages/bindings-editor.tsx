import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Device } from '../../input/bindings';
import type { Host } from '../../app/host';
import { SLOTS, type Slot } from '../../input/slots';

const GROUPS = [...new Set(SLOTS.map(({ group }) => group))];
const MOST_INPUTS = 3;
const THINGS = { keys: 'key', pad: 'pad button' };

export function BindingsEditor({ host }: { host: Host }): VNode {
  const { remapping } = host;
  useLayoutEffect(() => () => remapping.forget(), [remapping]);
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
                  <th scope="row">{slot.label}</th>
                  <Cell host={host} slot={slot} device="keys" />
                  <Cell host={host} slot={slot} device="pad" />
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      ))}
      <div class="buttons">
        <button onClick={() => remapping.reset()}>Reset all controls</button>
      </div>
      <p class="outcome" role="status">
        {!remapping.request && remapping.message}
      </p>
      <Prompt host={host} />
    </section>
  );
}

function Cell({ host, slot, device }: { host: Host; slot: Slot; device: Device }): VNode {
  const codes = host.bindings.of(slot)[device];
  const isBare = codes.length === 0 && slot[device].length > 0;
  const places = codes.length < MOST_INPUTS ? [...codes, null] : codes;
  return (
    <td>
      {/* By position, so that the focus stays on a button whose key has changed. */}
      {places.map((code, place) => (
        <button
          key={place}
          class={code ? '' : isBare ? 'bare' : 'add'}
          aria-label={`${slot.label}: ${code ? `change ${host.keyLabel(code)}` : `add a ${THINGS[device]}`}`}
          onClick={() => host.remapping.begin({ slot, device, replaced: code })}
        >
          {code ? host.keyLabel(code) : isBare ? 'None' : '+'}
        </button>
      ))}
    </td>
  );
}

function Prompt({ host: { remapping } }: { host: Host }): VNode {
  const { request, contested, message } = remapping;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!request) return dialog.current?.close();
    dialog.current?.showModal();
    dialog.current?.querySelector('button')?.focus();
  }, [request, contested]);
  return (
    <dialog
      ref={dialog}
      class="remap"
      aria-label="Change a control"
      onClose={({ currentTarget }) => !currentTarget.open && remapping.cancel()}
    >
      <p role="alert">{request && message}</p>
      <div class="buttons">
        {contested && <button onClick={() => remapping.confirm()}>Use it here instead</button>}
        <button onClick={() => remapping.cancel()}>Cancel</button>
        {!contested && request?.replaced && (
          <button onClick={() => remapping.remove()}>Remove</button>
        )}
      </div>
    </dialog>
  );
}
