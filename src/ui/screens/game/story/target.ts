import { medalName } from '../../../../save/medals';
import { placeOf } from '../../../../save/format';
import type { Save } from '../../../../save/save';
import type { GameSession } from '../../../../session/game-session';

/** A target that is more times the score than this would flatten the curve, and spur nobody on. */
const FARTHEST = 3;

/** The line on the chart. */
export interface Target {
  label: string;
  score: number;
  /** Its name in a sentence. Left out where the results already say how the run did against it. */
  noun?: string;
}

/** The link's challenge, or the nearest thing left to beat, or else the best that the run has beaten. */
export function targetFor(
  { attempt, loaded, run, ranking, next, mode }: GameSession,
  save: Save,
  medalScores = loaded.stage?.medalScores(run.setup.mode) ?? [],
): Target | undefined {
  const { score, against } = run.rules.summary(run.state);
  if (against !== undefined || run.setup.players) return undefined;
  if (attempt?.challenge && attempt.isOnChallengeTerms)
    return { label: 'To beat', score: attempt.challenge.beat.score };

  const { entry } = ranking.newRecords;
  const scores = next.hasRecords ? save.scores(loaded.game.id, next.list) : [];
  const isBest = entry !== null && placeOf(entry, scores) === 0;
  const other = scores[Number(isBest)]?.score;
  const { goal } = loaded.presentation.hud?.(run.state, run.tuning) ?? {};
  const medals = (mode.twoPlayers ? [] : medalScores).map((needed, index) => {
    const label = medalName(index + 1);
    return { label, score: needed ?? 0, noun: label.toLowerCase() };
  });
  const best = { label: isBest ? 'Old best' : 'Best', score: other ?? 0, noun: 'your best' };
  const [nearest] = [{ label: 'Goal', score: goal ?? 0 }, ...medals, best]
    .filter((each) => each.score > score && each.score <= FARTHEST * score)
    .toSorted((a, b) => a.score - b.score);
  return nearest ?? (other && other <= score ? best : undefined);
}
