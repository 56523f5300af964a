// A target that falls when it is hit. Those of one group are a bank, which rises when all are down.
import * as v from 'valibot';
import { itemAt } from '../../../../sim/data';
import { distance } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { wallShapes } from '../physics/shapes';
import { scoreShot } from '../scoring';
import type { Ball, PinballState } from '../state';
import { BALL_RADIUS } from '../table/cabinet';
import { lineOf, NAMED, points, SCORE } from '../table/fields';
import { outlineOf } from '../table/outline';
import { addPartShot, madeAmong } from '../table/shots';
import type { Table, Tick } from '../table/table';
import { centreOf, metres, middleOf, toField } from '../table/units';
import { report } from '../tick';
import { defineKind } from './kind';
import { addTarget, TARGET_RADIUS } from './target';

const RESET_DELAY = ticks(1.2);
/** A bank does not rise while a ball is this near to its middle, in metres, or is over a target. */
const CLEARANCE = 0.06;

export const DROP_TARGET = defineKind(
  v.strictObject({
    kind: v.literal('drop-target'),
    ...NAMED,
    points: points(2),
    score: v.optional(SCORE, 10),
  }),
  (target, table) => {
    const { id, index } = target;
    const middle = middleOf(lineOf(target));
    const isPresent = ({ dropTargetsDown }: PinballState): boolean => !dropTargetsDown[index];
    const shapes = wallShapes(outlineOf(target), TARGET_RADIUS);
    addTarget(table, shapes, { id, index, surface: 'steel', isPresent }, (tick, ball, speed) => {
      const { dropTargetsDown, banksDown, tick: now } = tick.state;
      dropTargetsDown[index] = true;
      if (itemAt(table.dropTargets, index).bank.every((each) => dropTargetsDown[each]))
        banksDown.push({ target: index, since: now });
      scoreShot(tick, 'dropTarget', ball, target, speed);
    });
    const reach = metres(distance(middle, lineOf(target).to) + TARGET_RADIUS + BALL_RADIUS);
    table.dropTargets.push({ id, ...toField(middle), reach, bank: [index] });
    addPartShot(table, target, 'drop target', middle);
  },
);

/** A target that is in two groups joins their banks. */
export function linkBanks(table: Table): void {
  const { dropTargets, rules } = table;
  for (const group of rules.groups) {
    const members = dropTargets.filter(({ id }) => madeAmong(table, { shot: id }, group.of));
    const bank = [...new Set(members.flatMap((member) => member.bank))];
    for (const index of bank) itemAt(dropTargets, index).bank = bank;
  }
}

export function raiseBanks(tick: Tick): void {
  const { state, table } = tick;
  for (let at = state.banksDown.length - 1; at >= 0; at--) {
    const { target, since } = itemAt(state.banksDown, at);
    if (state.tick - since < RESET_DELAY) continue;
    const { bank } = itemAt(table.dropTargets, target);
    const targets = bank.map((index) => itemAt(table.dropTargets, index));
    const centre = centreOf(targets);
    const isInTheWay = (ball: Ball): boolean =>
      distance(ball, centre) < CLEARANCE ||
      targets.some((each) => distance(ball, each) < each.reach);
    if (state.balls.some(isInTheWay)) continue;
    for (const index of bank) state.dropTargetsDown[index] = false;
    state.banksDown.splice(at, 1);
    report(tick, 'dropBankReset', centre, target);
  }
}
