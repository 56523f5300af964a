import type { Recording } from '../recordings/recording';
import type { Save, ScoreEntry } from '../save/save';

/** For a run that has just been entered. Where recordings cannot be stored the record stands alone, and Stats says so. */
export function keepRecording(
  save: Save,
  entry: ScoreEntry | null,
  make: () => Recording | null | Promise<Recording | null>,
): void {
  if (!entry) return;
  Promise.all([import('../recordings/store'), make()])
    .then(([{ keepRecord }, recording]) => recording && keepRecord(save, entry, recording))
    .catch(() => {});
}
