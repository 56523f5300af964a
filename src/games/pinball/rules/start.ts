import { seeded } from '../../../sim/random';
import type { Setup } from '../../../sim/rules';
import { unlit } from './lights';
import { NEVER } from './never';
import { restingCaptive } from './parts/captive';
import { restingDisc } from './parts/disc';
import { restingDiverter } from './parts/diverter';
import { restingMagnet } from './parts/magnet';
import { restingFlipper } from './parts/flipper';
import { serveBall, type PinballState } from './state';
import type { Table } from './table/table';
import { startThreeBall } from './three-ball/start';

export function startState(
  table: Table,
  { seed, mode }: Pick<Setup, 'seed' | 'mode'>,
): PinballState {
  const { rules } = table;
  const isOneBall = mode === 'one-ball';
  const balls = isOneBall ? 1 : 3;
  const state: PinballState = {
    tick: 0,
    random: seeded(seed),
    score: 0,
    goal: isOneBall ? rules.goal : null,
    goalReachedAt: NEVER,
    outcome: null,
    ballsPerGame: balls,
    ballsLeft: balls,
    ballsServed: 0,
    rescues: 0,
    balls: [],
    flippers: table.flippers.map(restingFlipper),
    plunger: { pull: 0, releasedAt: NEVER, strikeSpeed: 0 },
    hitAt: Array.from({ length: table.targetCount }, () => NEVER),
    kicks: { bumper: 0, slingshot: 0, saucer: 0, kickback: 0 },
    dropTargetsDown: table.dropTargets.map(() => false),
    banksDown: [],
    spinners: table.spinners.map(() => ({ turn: 0, speed: 0 })),
    captives: table.captives.map(restingCaptive),
    discs: table.discs.map(restingDisc),
    diverters: table.diverters.map(restingDiverter),
    magnets: table.magnets.map(restingMagnet),
    groups: rules.groups.map(({ of }) => of.map(() => false)),
    sequences: rules.sequences.map(() => ({ made: 0, until: NEVER })),
    counters: rules.counters.map(() => 0),
    lights: rules.lights.map(unlit),
    sway: { x: 0, y: 0, vx: 0, vy: 0, ax: 0, ay: 0, nudge: 0, nudgedAt: NEVER },
    threeBall: isOneBall ? null : startThreeBall(table, seed),
  };
  serveBall(state);
  return state;
}
