// The player's medals, and what to play next.
import { EXPERIMENTS, toMedal } from '../save/medals';
import type { Save } from '../save/save';
import type { CourseEntry } from './rules/catalogue';

export const GOLD = 3;

export function bestMedal(save: Save, { id }: CourseEntry): number {
  return toMedal(save.medal(EXPERIMENTS, id));
}

/** Returns whether it is the best yet. */
export function awardMedal(save: Save, entry: CourseEntry, medal: number): boolean {
  save.refresh();
  const isBest = medal > bestMedal(save, entry);
  if (isBest) save.recordMedal(EXPERIMENTS, entry.id, medal);
  return isBest;
}

/** The first unsolved one from `from` on, round the course. With none, the first without gold. */
export function nextToPlay(
  save: Save,
  course: readonly CourseEntry[],
  from = course[0],
): CourseEntry | undefined {
  const start = course.findIndex(({ id }) => id === from?.id);
  const round = [...course.slice(start), ...course.slice(0, start)];
  return (
    round.find((entry) => bestMedal(save, entry) === 0) ??
    round.find((entry) => bestMedal(save, entry) < GOLD) ??
    from
  );
}
