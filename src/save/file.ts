// Exporting and importing a save as a file.
import * as v from 'valibot';
import { checkRecord } from '../sim/checks';
import { isTooLarge, parseFile, refusal, type TextFile } from '../platform/files';
import { faultOf } from './faults';
import { isNewer, SAVE_KEY, SaveSchema, VERSION, type SaveData } from './format';
import { meantField } from './spelling';
import type { SaveStorage } from './storage';

/** In bytes, with its recordings. */
export const LARGEST_EXPORT = 100e6;
const TOO_LARGE = 'It is too large: without recordings, the limit is 1 MB.';

export interface Export {
  data: SaveData;
  /** Each is read only when it is opened, so one that is damaged or newer holds nothing else up. */
  recordings: Record<string, unknown>;
}

/** A save from a newer version goes out as it is. */
export function saveFile(
  { data, newerText }: SaveStorage,
  recordings: Record<string, unknown> = {},
): TextFile {
  const save = { ...data, applied: undefined };
  const indented = `${JSON.stringify(save, null, 2)}\n`;
  // Indentation must not make it too large to import.
  const alone = isTooLarge(indented) ? JSON.stringify(save) : indented;
  // The recordings go last and unindented, so that the rest stays easy to read.
  const text =
    Object.keys(recordings).length === 0
      ? alone
      : `${alone.replace(/\s*}\s*$/, '')},\n  "recordings": ${JSON.stringify(recordings)}\n}\n`;
  return {
    fileName: `${SAVE_KEY}-${new Date().toISOString().slice(0, 10)}.json`,
    text: newerText ?? text,
  };
}

/** A save's file, taken apart. It throws as `readSave` does. */
export function readExport(text: string): Export {
  if (isTooLarge(text) && !text.includes('"recordings"')) throw new Error(TOO_LARGE);
  const { recordings = {}, ...data } = readSave(text);
  if (isTooLarge(JSON.stringify(data))) throw new Error(TOO_LARGE);
  return { data, recordings: checkRecord('"recordings"', recordings) };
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
  if (!Object.keys(fields).some((key) => key === 'scores' || meantField(key, fields, ['scores'])))
    throw new Error('It is not a save: it has no "scores".');
  const save = v.safeParse(SaveSchema, fields);
  if (!save.success) throw refusal(save.issues.map(faultOf));
  return save.output;
}
