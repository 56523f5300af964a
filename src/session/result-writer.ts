import { levelOf, NO_STATS } from '../games/contract/stats';
import { keepsLongestTime, modeOf, type Game } from '../games/contract/game';
import type { Save, ScoreEntry } from '../save/save';
import type { Earnings } from '../save/waiting-runs';
import { listOf, medalOf, selectionOf } from './records';

/** What a finished run achieved. */
export interface NewRecords {
  /** As it was offered to the high scores. Its place there is not kept, because another tab may move it. */
  entry: ScoreEntry | null;
  isLongest: boolean;
  isNewMedal: boolean;
  /** The player's level before it, in a game that has levels. */
  levelBefore: number | null;
}

export const NO_RECORDS: NewRecords = {
  entry: null,
  isLongest: false,
  isNewMedal: false,
  levelBefore: null,
};

/** A run that is given up sooner than this is not counted as a game. */
const FALSE_START_SECONDS = 1;

/** Enters a ranked run in the save, whether it has ended or is given up. */
export function writeResult(
  save: Save,
  game: Game,
  earnings: Earnings,
  date = new Date().toISOString(),
): NewRecords {
  const { loadout, score, against, seconds, outcome, tallies, medal = 0, stageName } = earnings;
  if (!outcome && seconds < FALSE_START_SECONDS) return NO_RECORDS;
  const isContest = earnings.list !== undefined;
  const mode = modeOf(game, earnings.mode);
  const { unlocks } = isContest ? NO_STATS : game.stats;
  const levelBefore = unlocks ? levelOf(unlocks, save.tallies(game.id)).level : null;
  const [wins, losses] = [Number(outcome === 'won'), Number(outcome === 'lost')];
  const amounts = { ...tallies, games: 1, wins, losses, totalScore: score, seconds };
  // A contest has other physics, and anyone can build a stage that pays a million a hit.
  if (!isContest && !stageName) save.addTallies(game.id, amounts, score);
  if (earnings.day) save.recordDay(earnings.day);
  const selection = selectionOf(game, earnings);
  const list = earnings.list ?? listOf(game, selection);
  const isNewMedal =
    medal > (isContest ? save.medal(game.id, list) : medalOf(save, game, selection));
  if (medal > save.medal(game.id, list)) save.recordMedal(game.id, list, medal);
  // Only a win is a record in a duel or a puzzle, but a contest or a score attack lists every one that is played out.
  const needsWin = against !== undefined || mode.hasShortAttempts;
  if (needsWin ? (isContest || mode.isScoreAttack ? !outcome : outcome !== 'won') : score === 0)
    return { ...NO_RECORDS, isNewMedal, levelBefore };

  const entry = {
    score,
    against,
    seconds,
    outcome: outcome ?? 'lost',
    loadout: unlocks && loadout,
    date,
    initials: save.initials || undefined,
    ...(stageName && { stageName }),
  };
  save.record(game.id, list, entry);
  const isLongest =
    !isContest && keepsLongestTime(game, mode) && save.recordTime(game.id, list, seconds);
  return { entry, isLongest, isNewMedal, levelBefore };
}
