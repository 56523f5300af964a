import { seeded } from '../../../sim/random';
import type { Setup } from '../../../sim/rules';
import { unlit } from './lights';
import { NEVER } from './never';
import { restingCaptive } from './parts/captive';
import { restingDisc } from './parts/disc';
import { restingDiverter } from './parts/diverter';
import { restingMagnet } from './parts/magnet';
import { restingFlipper } from './parts/flipper';
import { serveBall, type PinballState, type PlayerGame } from './state';
import type { Table } from './table/table';
import { startThreeBall } from './three-ball/start';

type GameSetup = Pick<Setup, 'seed' | 'mode' | 'players'>;

function startGame(table: Table, { seed, mode }: GameSetup, player: number): PlayerGame {
  const { rules } = table;
  const balls = mode === 'one-ball' ? 1 : 3;
  return {
    player,
    score: 0,
    goalReachedAt: NEVER,
    ballsPerGame: balls,
    ballsLeft: balls,
    turnsLeft: balls,
    dropTargetsDown: table.dropTargets.map(() => false),
    banksDown: [],
    groups: rules.groups.map(({ of }) => of.map(() => false)),
    sequences: rules.sequences.map(() => ({ made: 0, until: NEVER })),
    counters: rules.counters.map(() => 0),
    lights: rules.lights.map(unlit),
    specials: 0,
    threeBall: mode === 'one-ball' ? null : startThreeBall(table, seed),
  };
}

export function startState(table: Table, setup: GameSetup): PinballState {
  const { seed, mode, players = 1 } = setup;
  const state: PinballState = {
    ...startGame(table, setup, 0),
    tick: 0,
    random: seeded(seed),
    waiting: Array.from({ length: players - 1 }, (_, index) => startGame(table, setup, index + 1)),
    goal: mode === 'one-ball' ? table.rules.goal : null,
    outcome: null,
    ballsServed: 0,
    rescues: 0,
    balls: [],
    flippers: table.flippers.map(restingFlipper),
    plunger: { pull: 0, releasedAt: NEVER, strikeSpeed: 0 },
    hitAt: Array.from({ length: table.targetCount }, () => NEVER),
    kicks: { bumper: 0, slingshot: 0, saucer: 0, kickback: 0, magnet: 0, disc: 0 },
    spinners: table.spinners.map(() => ({ turn: 0, speed: 0 })),
    captives: table.captives.map(restingCaptive),
    magnets: table.magnets.map(restingMagnet),
    discs: table.discs.map(restingDisc),
    diverters: table.diverters.map(restingDiverter),
    sway: { x: 0, y: 0, vx: 0, vy: 0, ax: 0, ay: 0, nudge: 0, nudgedAt: NEVER },
  };
  serveBall(state);
  return state;
}
