// Whole three-ball games under random nudging, with every ball followed from its serve to its end.
import { NUDGE_ACTIONS } from '../../src/games/pinball/rules/actions';
import { watchForPassThrough } from '../../src/games/pinball/rules/check/pass-through';
import { TableRun, type TestedTable } from '../../src/games/pinball/rules/check/table-run';
import type { EventType } from '../../src/games/pinball/rules/events';
import { skipToMultiball } from '../../src/games/pinball/rules/three-ball/multiball';
import { pick, seeded, uniform } from '../../src/sim/random';
import { TICK_SECONDS } from '../../src/sim/time';
import { knobEnds } from './bot-games';

/** At some knobs' ends a bot could play for ever, so it lets go after this long. */
const PLAYED_SECONDS = 600;
const HANG_SECONDS = 3600;
const NUDGES_PER_SECOND = [0.1, 0.25, 0.6];

/** What each event does to the balls on the table and in the lock. */
const MOVES: Partial<Record<EventType, { table: number; lock: number }>> = {
  serve: { table: 1, lock: 0 },
  drain: { table: -1, lock: 0 },
  lock: { table: -1, lock: 1 },
  release: { table: 1, lock: -1 },
};

/** Returns a function to call after each tick. It keeps its own count, from the events alone. */
export function watchBallCount(game: TableRun): () => string | null {
  const { state, events } = game;
  const checks = new Map<number, () => string | null>();
  const count = { table: state.balls.length, lock: state.threeBall?.locks ?? 0 };
  let read = events.length;
  return () => {
    for (const { type } of events.slice(read)) {
      count.table += MOVES[type]?.table ?? 0;
      count.lock += MOVES[type]?.lock ?? 0;
      if (type === 'ballLost' && (count.table > 0 || count.lock > 2))
        return 'a ball ended with others still in play';
    }
    read = events.length;
    if (count.table !== state.balls.length || count.table > 3) return 'the table miscounts';
    if (count.lock !== state.threeBall?.locks || count.lock > 3) return 'the lock miscounts';
    if (count.table > 1 && !state.threeBall.turn.multiball) return 'two balls without a multiball';
    for (const ball of state.balls) {
      if (!checks.has(ball.id)) checks.set(ball.id, watchForPassThrough(game, ball));
      const fault = checks.get(ball.id)?.();
      if (fault) return `ball ${ball.id} went through ${fault}`;
    }
    return null;
  };
}

function playNudged(subject: TestedTable, seed: number): { game: TableRun; fault: string | null } {
  const random = seeded(seed);
  const tune = seed % 10 === 0 ? knobEnds(subject.table.knobs, random) : {};
  const game = new TableRun(subject, { seed, mode: 'three-ball', bot: 'casual', tune });
  const nudgeChance = pick(random, NUDGES_PER_SECOND) * TICK_SECONDS;
  if (subject.table.rules.lock) skipToMultiball(subject.table, game.state);
  const audit = watchBallCount(game);
  let fault: string | null = null;
  const nudgeAndAudit = (): boolean => {
    const nudge = uniform(random) < nudgeChance && pick(random, NUDGE_ACTIONS);
    for (const action of NUDGE_ACTIONS) game.hold(action, action === nudge);
    fault ??= audit();
    return fault !== null;
  };
  game.play(PLAYED_SECONDS, nudgeAndAudit);
  game.run.attachBot('idle');
  game.hold('left', false).hold('right', false).play(HANG_SECONDS, nudgeAndAudit);
  return { game, fault: fault ?? (game.run.isOver ? null : 'the game hung') };
}

/** The casual bot plays each from the start of a multiball, if there is one. Every tenth has all knobs at an end. */
export function nudgedGames(
  subject: TestedTable,
  count: number,
): { faults: string[]; seen: Record<string, number> } {
  const faults: string[] = [];
  const seen: Record<string, number> = {};
  for (let seed = 1; seed <= count; seed++) {
    const { game, fault } = playNudged(subject, seed);
    if (fault) faults.push(`seed ${seed} at ${game.run.seconds} s: ${fault}`);
    for (const type of ['lock', 'multiballOver', 'nudge', 'tilt', 'rescue'] as const)
      seen[type] = (seen[type] ?? 0) + game.saw(type).length;
  }
  return { faults, seen };
}
