// Exporting and importing a save as a file.
import * as v from 'valibot';
import { checkRecord, describe } from '../sim/checks';
import { LARGEST_FILE, parseFile, refusal, type TextFile } from '../platform/files';
import { formatCount } from '../platform/format';
import { isNewer, SAVE_KEY, SaveSchema, VERSION, type SaveData } from './format';
import type { SaveStorage } from './storage';

/** A save from a newer version goes out as it is. */
export function saveFile({ data, newerText }: SaveStorage): TextFile {
  const save = { ...data, applied: undefined };
  const indented = `${JSON.stringify(save, null, 2)}\n`;
  // Indentation must not make it too large to import.
  const text = new Blob([indented]).size > LARGEST_FILE ? JSON.stringify(save) : indented;
  return {
    fileName: `${SAVE_KEY}-${new Date().toJSON().slice(0, 10)}.json`,
    text: newerText ?? text,
  };
}

function causeOf(issue: v.BaseIssue<unknown>): string {
  const steps = issue.path?.map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`,
  );
  const path = steps?.join('').slice(1);
  return issue.input === undefined
    ? `${path} is missing.`
    : `${path} must be ${issue.message}, not ${describe(issue.input)}.`;
}

/** Throws an error that names the cause. Unlike a stored save, a file is taken whole or not at all. */
export function readSave(text: string): SaveData {
  const fields = checkRecord('A save', parseFile(text));
  if ('tuning' in fields && !('scores' in fields))
    throw new Error(
      'It is a preset, not a save. Import it in that game’s lab, under “Save and share”.',
    );
  if (isNewer(fields))
    throw new Error(
      `It is version ${fields.version}, from a newer arcade. This one reads ${VERSION}.`,
    );
  // Or any JSON with a version would pass for an empty save.
  if (!('scores' in fields)) throw new Error('It is not a save: it has no "scores".');
  const save = v.safeParse(SaveSchema, fields);
  if (!save.success) throw refusal(save.issues.map(causeOf));
  return save.output;
}

/** What a save holds, in a few words. */
export function describeSave({ scores, tallies = {}, presets = {} }: SaveData): string {
  const entries = Object.values(scores).flatMap((modes) => Object.values(modes).flat());
  const played = Object.values(tallies).reduce((sum, { games = 0 }) => sum + games, 0);
  const own = Object.values(presets).flat();
  return `${formatCount(entries.length, 'high score')}, ${formatCount(played, 'game')} played and ${formatCount(own.length, 'preset')}`;
}
