// How fast the rules run in Node, on a bot's recorded input and without the bot.
import type { Game } from '../../src/games/contract/game';
import { rules as dodgeball } from '../../src/games/dodgeball/rules';
import type { DodgeballState } from '../../src/games/dodgeball/rules/state';
import { rulesOf } from '../../src/games/pinball/rules';
import { buildTable } from '../../src/games/pinball/rules/table/build';
import { readTable } from '../../src/games/pinball/rules/table/read';
import { starterTable } from '../../src/games/pinball/rules/table/starter';
import { hold, INPUT_NUMBERS, packInputs, unpackInputs } from '../../src/sim/input';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { TICKS_PER_SECOND, ticks } from '../../src/sim/time';
import { hardestMode } from './moments';

const GAME_SECONDS = 300;
const TOTAL_SECONDS = 900;

function record(run: Run): Float64Array {
  const inputs = new Float64Array(ticks(GAME_SECONDS) * INPUT_NUMBERS);
  while (!run.isOver && run.seconds < GAME_SECONDS) {
    run.decide();
    packInputs(run.inputs, inputs, run.ticks);
    run.step();
  }
  return inputs;
}

/** In multiples of real time, over the expert's games of the hardest solo mode. */
export async function simulationSpeed(game: Game): Promise<number> {
  const rules = await game.loadRules();
  let simulated = 0;
  let milliseconds = 0;
  for (let seed = 1; simulated < TOTAL_SECONDS; seed++) {
    const setup = { seed, mode: hardestMode(game), tuning: defaultTuning(rules.knobs) };
    const played = new Run(rules, setup, 'expert');
    const inputs = record(played);
    const replay = new Run(rules, setup);
    const start = performance.now();
    while (replay.ticks < played.ticks) {
      unpackInputs(replay.inputs, inputs, replay.ticks);
      replay.step();
    }
    milliseconds += performance.now() - start;
    simulated += replay.seconds;
    if (replay.report().hash !== played.report().hash)
      throw new Error(`Seed ${seed} of ${game.id} replayed differently.`);
  }
  return (simulated * 1000) / milliseconds;
}

/** The mean number of balls and cost of a tick, at a steady chance of a throw and with no one to hit. */
export function dodgeballCrowd(startingChance: number): { balls: number; microseconds: number } {
  const tuning = { ...defaultTuning(dodgeball.knobs), startingChance, ramp: 0 };
  const run = new Run(dodgeball, { seed: 1, mode: 'super-senior', tuning });
  const state = run.state as DodgeballState;
  state.nextVolleyAt = state.nextPickupAt = state.powers.grace = Number.MAX_SAFE_INTEGER;
  run.playUntil(30);
  let balls = 0;
  const start = performance.now();
  for (let second = 0; second < GAME_SECONDS; second++) {
    run.playUntil(run.seconds + 1);
    balls += state.balls.length;
  }
  const microseconds = ((performance.now() - start) * 1000) / (GAME_SECONDS * TICKS_PER_SECOND);
  return { balls: balls / GAME_SECONDS, microseconds };
}

/** The starter table, filled up to so many parts. */
export function crowdedTable(count: number): { parts: object[] } {
  const starter = starterTable();
  const extras = Array.from({ length: count - starter.parts.length }, (_, index) => {
    // Spread evenly over the upper table, whatever their number.
    const [x, y] = [-200 + 380 * ((index * 0.618034) % 1), 440 + (420 * index) / count];
    const points = [
      [x, y],
      [x + 8, y + 4],
    ];
    const kinds = [
      { kind: 'post', x, y, radius: 3 },
      { kind: 'rollover', points },
      { kind: 'standup', points },
      { kind: 'spinner', points },
      { kind: 'insert', x, y },
    ];
    return kinds[index % kinds.length];
  });
  return { ...starter, parts: [...starter.parts, ...(extras as object[])] };
}

/** The cost of a tick on it in microseconds, with blind flipping. */
export function pinballCrowd(count: number): number {
  const rules = rulesOf(buildTable(readTable(crowdedTable(count))));
  let played = 0;
  const start = performance.now();
  for (let seed = 1; played < ticks(TOTAL_SECONDS); seed++) {
    const run = new Run(
      rules,
      { seed, mode: 'three-ball', tuning: defaultTuning(rules.knobs) },
      'idle',
    );
    for (; !run.isOver && run.seconds < GAME_SECONDS; played++) {
      for (const action of ['left', 'right']) hold(run.input, action, run.ticks % 90 < 40);
      run.tick();
    }
  }
  return ((performance.now() - start) * 1000) / played;
}
