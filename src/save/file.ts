// Exporting and importing a save as a file.
import * as v from 'valibot';
import { checkRecord } from '../sim/checks';
import { isTooLarge, parseFile, refusal, type TextFile } from '../platform/files';
import { faultOf } from './faults';
import { isNewer, SAVE_KEY, SaveSchema, VERSION, type SaveData } from './format';
import { meantField } from './spelling';
import { readKeptStages, type KeptStages } from './stage-library';
import type { SaveStorage } from './storage';

/** In bytes, with its recordings and the player's own stages. */
export const LARGEST_EXPORT = 100e6;
const TOO_LARGE = 'It is too large: without recordings and tables, the limit is 1 MB.';

export interface Export {
  data: SaveData;
  /** Each is read only when it is opened, so one that is damaged or newer holds nothing else up. */
  recordings: Record<string, unknown>;
  stages: KeptStages;
}

/** A save from a newer version goes out as it is. */
export function saveFile(
  { data, newerText }: SaveStorage,
  recordings: Record<string, unknown> = {},
  stages: KeptStages = {},
): TextFile {
  const save = { ...data, applied: undefined };
  const indented = `${JSON.stringify(save, null, 2)}\n`;
  // Indentation must not make it too large to import.
  const alone = isTooLarge(indented) ? JSON.stringify(save) : indented;
  // These go last and unindented, so that the rest stays easy to read.
  const extras = Object.entries({ ownStages: stages, recordings })
    .filter(([, items]) => Object.keys(items).length > 0)
    .map(([name, items]) => `,\n  "${name}": ${JSON.stringify(items)}`)
    .join('');
  const text = extras ? `${alone.replace(/\s*}\s*$/, '')}${extras}\n}\n` : alone;
  return {
    fileName: `${SAVE_KEY}-${new Date().toISOString().slice(0, 10)}.json`,
    text: newerText ?? text,
  };
}

/** A save's file, taken apart. It throws as `readSave` does. */
export function readExport(text: string): Export {
  if (isTooLarge(text) && !/"(recordings|ownStages)"/.test(text)) throw new Error(TOO_LARGE);
  const { recordings = {}, ownStages = {}, ...data } = readSave(text);
  if (isTooLarge(JSON.stringify(data))) throw new Error(TOO_LARGE);
  return {
    data,
    recordings: checkRecord('"recordings"', recordings),
    stages: readKeptStages(ownStages),
  };
}

/** Throws an error that names the cause. Unlike a stored save, a file is taken whole or not at all. */
export function readSave(text: string): SaveData {
  const fields = checkRecord('A save', parseFile(text));
  if ('tuning' in fields && !('scores' in fields))
    throw new Error(
      'It is a preset, not a save. Import it in that game’s lab, under “Save and share”.',
    );
  if ('parts' in fields && !('scores' in fields))
    throw new Error('It is a table, not a save. Import it in the editor, under “Tables”.');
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
