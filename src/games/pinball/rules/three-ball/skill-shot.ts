// The first thing that a plunged ball scores is the flashing shot, or the chance has gone.
import type { PinballEvent } from '../events';
import { madeAmong, makes } from '../table/shots';
import type { Table } from '../table/table';
import { pay } from '../tick';
import type { Feature } from './feature';

export function decidesSkillShot(table: Table, event: PinballEvent): boolean {
  const { type, points } = event;
  if (madeAmong(table, event, table.rules.skillShot?.shots ?? [])) return true;
  if (type === 'spinner' || type === 'lock') return false;
  return points > 0 || type === 'flipperHit' || type === 'drain';
}

export const SKILL_SHOT: Feature = {
  onEvent(tick, { turn }, event) {
    const { table } = tick;
    const rule = table.rules.skillShot;
    const { skillShot } = turn;
    if (!rule || skillShot === null || !decidesSkillShot(table, event)) return;
    turn.skillShot = null;
    if (makes(table, event, rule.shots[skillShot]))
      pay(tick, 'skillShot', event, rule.score, skillShot);
  },
};
