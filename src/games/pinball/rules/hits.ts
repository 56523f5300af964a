// What a hit is worth. The solver has already bounced or kicked the ball.
import { itemAt } from '../../../sim/data';
import { distance } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { isDead, isKicker } from './kickers';
import type { Part } from './physics/colliders';
import type { Ball, PinballState } from './state';
import { BUMPERS, DROP_TARGETS } from './table/layout';
import { middleOf, toField } from './table/units';
import { pay, report, scaled, score, type Tick } from './tick';

/** Touches of one part that follow closer than this are one hit. */
const HIT_COOLDOWN = ticks(0.03);
/** Softer knocks make no sound and move no target. In m/s. */
const SOFTEST_KNOCK = 0.12;
const BANK_RESET_DELAY = ticks(1.2);
const BANK_CENTRE = toField(middleOf(itemAt(DROP_TARGETS, 1)));
/** The bank does not rise under a ball. In metres. */
const BANK_CLEARANCE = 0.06;

export function handleHit(tick: Tick, ball: Ball, part: Part, speed: number): void {
  const { state } = tick;
  const { index } = part;
  const kind = isKicker(part.kind) && isDead(state, part.kind) ? 'wall' : part.kind;
  if (isKicker(kind)) state.kicks[kind]++;
  if (kind === 'bumper') {
    if (!isFreshHit(state, kind, index)) return;
    const { points } = itemAt(BUMPERS, index);
    pay(tick, kind, ball, scaled(state, points), index, speed);
    return;
  }
  if (speed < SOFTEST_KNOCK) return;
  switch (kind) {
    case 'slingshot':
      if (isFreshHit(state, kind, index)) score(tick, kind, ball, index, speed);
      return;
    case 'dropTarget':
      if (!isFreshHit(state, kind, index)) return;
      state.dropTargetsDown[index] = true;
      score(tick, kind, ball, index, speed);
      if (state.dropTargetsDown.every(Boolean)) score(tick, 'dropBankDone', BANK_CENTRE);
      return;
    case 'standup':
      if (!isFreshHit(state, kind, index)) return;
      score(tick, kind, ball, index, speed);
      if (lightOne(state.standupsLit, index)) score(tick, 'standupsDone', ball);
      return;
    case 'flipper':
      return report(tick, 'flipperHit', ball, index, speed);
    default:
      return report(tick, isRubber(part) ? 'rubberHit' : 'steelHit', ball, index, speed);
  }
}

function isRubber({ surface }: Part): boolean {
  return surface !== 'steel' && surface !== 'gate' && surface !== 'ball';
}

function isFreshHit(
  state: PinballState,
  kind: keyof PinballState['hitAt'],
  index: number,
): boolean {
  const hitAt = state.hitAt[kind];
  if (state.tick - itemAt(hitAt, index) < HIT_COOLDOWN) return false;
  hitAt[index] = state.tick;
  return true;
}

/** Lights one lamp of a set. When that completes the set, it is cleared and this returns true. */
export function lightOne(lamps: boolean[], index: number): boolean {
  lamps[index] = true;
  if (!lamps.every(Boolean)) return false;
  lamps.fill(false);
  return true;
}

export function resetDropBank(tick: Tick): void {
  const { state } = tick;
  if (!state.dropTargetsDown.every(Boolean)) return;
  if (state.tick - Math.max(...state.hitAt.dropTarget) < BANK_RESET_DELAY) return;
  if (state.balls.some((ball) => distance(ball, BANK_CENTRE) < BANK_CLEARANCE)) return;
  state.dropTargetsDown.fill(false);
  report(tick, 'dropBankReset', BANK_CENTRE);
}
