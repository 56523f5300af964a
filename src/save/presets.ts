// The format of a preset's file.
import * as check from '../sim/checks';
import { defaultTuning, type Knobs, type Tuning } from '../sim/knobs';
import { parseFile, readTextFile, refusal } from '../platform/files';
import type { OwnPreset } from './format';
import { checkName, fittedName } from './preset-names';
import { meantField } from './spelling';

const VERSION = 1;
const FIELDS = ['version', 'game', 'name', 'tuning'];

export function presetText(game: string, { name, tuning }: OwnPreset): string {
  return `${JSON.stringify({ version: VERSION, game, name, tuning }, null, 2)}\n`;
}

/** Fills in the knobs that are left out. Throws one error that names every bad one. */
function wholeTuning(knobs: Knobs, given: Record<string, unknown>): Tuning {
  const tuning = defaultTuning(knobs);
  const causes: string[] = [];
  for (const [name, value] of Object.entries(given)) {
    try {
      tuning[name] = check.checkKnobValue(knobs, name, value);
    } catch (error) {
      causes.push(check.messageOf(error));
    }
  }
  if (causes.length > 0) throw refusal(causes);
  return tuning;
}

/** A preset that has no name of its own is `unnamed`. */
export function readPreset(text: string, game: string, knobs: Knobs, unnamed: string): OwnPreset {
  const fields = check.checkRecord('A preset', parseFile(text));
  const { version = VERSION, name = unnamed } = fields;
  if ('scores' in fields && !('game' in fields))
    throw new Error('It is a save, not a preset. Import it in Stats, under “Your save”.');
  for (const key of Object.keys(fields)) {
    const meant = meantField(key, fields, FIELDS);
    if (meant) throw new Error(`${check.describe(key)} must be spelt "${meant}".`);
  }
  if (fields.game === undefined) throw new Error('It is not a preset: it names no "game".');
  if (typeof version === 'number' && version > VERSION)
    throw new Error(`It is version ${version}, from a newer arcade. This one reads ${VERSION}.`);
  check.checkInteger('version', version, 1, VERSION);
  if (fields.game !== game)
    throw new Error(`It is for the game ${check.describe(fields.game)}, and this is "${game}".`);
  if (fields.tuning === undefined) throw new Error('It has no "tuning".');
  const tuning = wholeTuning(knobs, check.checkRecord('"tuning"', fields.tuning));
  return { name: checkName(name), tuning };
}

export async function readPresetFile(file: File, game: string, knobs: Knobs): Promise<OwnPreset> {
  const text = await readTextFile(file, 'preset');
  return readPreset(text, game, knobs, fittedName(file.name.replace(/\.json(\.txt)?$/i, '')));
}
