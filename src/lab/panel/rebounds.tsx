import type { VNode } from 'preact';
import { COMMANDS } from '../../input/slots';
import { useServices } from '../../ui/services';
import type { Lab } from '../lab';
import { figure } from './graph';

/** Until there is a rebound to list, it says how to get one. */
export function Rebounds({ lab: { session, probe } }: { lab: Lab }): VNode {
  const { devices } = useServices();
  const { rules, labKit } = session.run;
  const rebounds = probe.log.rebounds.value;
  const [key] = devices.bindings.of(COMMANDS.grab).keys;
  if (rebounds.length === 0) {
    const byKey =
      key && devices.current.value === 'keys' ? `, or press ${devices.keyLabel(key)}` : '';
    return (
      <p class="rebounds note">
        Drag a ring in the picture to move a body{byKey}. In a pause, drag its arrow to set its
        velocity.
      </p>
    );
  }
  const height = (value: number): string => figure(value, rules.field.height);
  const hasElasticity = 'elasticity' in rules.knobs;
  return (
    <table class="rebounds">
      <caption>Rebounds ({labKit.lengthUnit})</caption>
      <thead>
        <tr>
          {hasElasticity && <th title="Elasticity">e</th>}
          <th>From</th>
          <th>To</th>
          <th>Ratio</th>
        </tr>
      </thead>
      <tbody>
        {rebounds.map(({ from, to, elasticity }, index) => (
          <tr key={index}>
            {hasElasticity && <td>{elasticity?.toFixed(2)}</td>}
            <td>{height(from)}</td>
            <td>{height(to)}</td>
            <td>{from > 0 ? (to / from).toFixed(3) : '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
