// A bot's run that goes on for as long as it is wanted, by the lab's own means.
import type { Game } from '../../src/games/contract/game';
import { History } from '../../src/sim/history';
import { defaultTuning, type Tuning } from '../../src/sim/knobs';
import { between, seeded } from '../../src/sim/random';
import { Run } from '../../src/sim/run';
import type { SkillName } from '../../src/sim/skills';
import { ticks } from '../../src/sim/time';

/** Without these a game would be won too soon, or grow too hard to survive. */
const LASTING: Readonly<Record<string, { mode: string; tuning: Tuning; bot?: SkillName }>> = {
  spinner: { mode: 'classic', tuning: { missesPerVolley: 10 } },
  dodgeball: { mode: 'sophomore', tuning: { ramp: 0, startingChance: 2 } },
  // Any match in which someone tries to score is over in minutes.
  chomp: { mode: 'versus', tuning: { pointsToWin: 21, ghostSpeed: 1 }, bot: 'idle' },
  invaders: { mode: 'ace', tuning: { fireRate: 0.5, marchSpeed: 0.3, bombRate: 5, diveRate: 2 } },
};
const MOST_REWINDS = 500;

export async function startLongRun(game: Game): Promise<History> {
  const rules = await game.loadRules();
  const {
    mode,
    tuning,
    bot = 'expert',
  } = LASTING[game.id] ?? { mode: game.modes[0].id, tuning: {} };
  const setup = { seed: 1, mode, tuning: { ...defaultTuning(rules.knobs), ...tuning } };
  return new History(new Run(rules, setup, bot));
}

/** Whenever the run ends, it is rewound some seconds, and a nudge of gravity gives it another future. */
export function playFor(history: History, seconds: number): void {
  const { run } = history;
  const random = seeded(seconds);
  for (let rewinds = 0; rewinds < MOST_REWINDS; rewinds++) {
    while (run.seconds < seconds && !run.isOver) history.tick();
    if (!run.isOver) return;
    history.seek(Math.max(history.start, run.ticks - ticks(between(random, 2, 12))));
    run.tuning.gravity = (run.setup.tuning.gravity ?? 0) + between(random, 0, 0.01);
  }
  throw new Error(`The run would not last ${seconds} s: it stands at ${run.seconds} s.`);
}
