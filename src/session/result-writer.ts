import { levelOf, type Tallies } from '../games/contract/stats';
import type { Game } from '../games/contract/game';
import type { Save, ScoreEntry } from '../save/save';
import type { GameEvent } from '../sim/rules';
import type { Run } from '../sim/run';

/** What a finished run achieved. */
export interface NewRecords {
  /** As it was offered to the high scores. Its place there is not kept, because another tab may move it. */
  entry: ScoreEntry | null;
  isLongest: boolean;
  /** The player's level before it, in a game that has levels. */
  levelBefore: number | null;
}

export const NO_RECORDS: NewRecords = { entry: null, isLongest: false, levelBefore: null };

/** Counts one run's events, and writes the run to the save when it ends or is given up. */
export class ResultWriter {
  private readonly tallies: Record<string, number> = {};

  constructor(
    private readonly game: Game,
    private readonly run: Run,
    private readonly save: Save,
  ) {}

  note(event: GameEvent): void {
    this.add(this.game.stats.count(event) ?? {});
  }

  write(): NewRecords {
    const { game, run, save } = this;
    const { score, against, outcome } = run.rules.summary(run.state);
    const { seconds } = run;
    const { mode, loadout } = run.setup;
    const { unlocks } = game.stats;
    const levelBefore = unlocks ? levelOf(unlocks, save.tallies(game.id)).level : null;
    this.add({
      games: 1,
      wins: Number(outcome === 'won'),
      losses: Number(outcome === 'lost'),
      totalScore: score,
      seconds,
    });
    save.addTallies(game.id, this.tallies, score);
    // Only a win is a record in a duel.
    if (!outcome || (against !== undefined && outcome !== 'won'))
      return { ...NO_RECORDS, levelBefore };

    const gear = unlocks && [...(loadout ?? [])];
    const entry = {
      score,
      against,
      seconds,
      outcome,
      loadout: gear,
      date: new Date().toISOString(),
      initials: save.initials || undefined,
    };
    save.record(game.id, mode, entry);
    const isLongest =
      Boolean(game.stats.keepsLongestTime) && save.recordTime(game.id, mode, seconds);
    return { entry, isLongest, levelBefore };
  }

  private add(amounts: Tallies): void {
    for (const [name, amount] of Object.entries(amounts))
      this.tallies[name] = (this.tallies[name] ?? 0) + amount;
  }
}
