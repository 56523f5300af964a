// A sandbox has no plunger, flipper or ending, and is meant to hold its balls. It needs only room for the drop.
import { touchAt } from '../sandbox/flight';
import type { BuiltTable } from '../table/build';
import { SANDBOX_BOX } from '../table/cabinet';
import { pointOf } from '../table/fields';
import type { Sandbox } from '../table/schema';
import { toField } from '../table/units';
import { describePart, fault, type Fault } from './fault';

export function checkSandbox(table: BuiltTable, { floor, drop }: Sandbox): Fault[] {
  const at = pointOf(drop);
  if (at.y < floor || at.y > SANDBOX_BOX.top || Math.abs(at.x) > SANDBOX_BOX.side)
    return [fault('escape', at, 'The ball is dropped outside the box.')];
  const touch = touchAt(table, toField(at));
  const part = table.parts.find(({ id }) => id === touch?.solid.id);
  return touch ? [fault('plunge', at, `The ball is dropped inside ${describePart(part)}.`)] : [];
}
