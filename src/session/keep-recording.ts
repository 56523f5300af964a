import type { Recording } from '../recordings/recording';
import type { Save, ScoreEntry } from '../save/save';
import type { Rules } from '../sim/rules';

/** For a run that has just been entered. Where recordings cannot be stored the record stands alone, and Stats says so. */
export function keepRecording(save: Save, entry: ScoreEntry | null, recording: Recording | null, rules?: Rules): void {
  if (!entry || !recording) return;
  import('../recordings/store')
    .then(({ keepRecord }) => keepRecord(save, entry, recording, rules))
    .catch(() => {});
}
