// The player's own presets, and their file format.
import * as check from '../sim/checks';
import { defaultTuning, isSameTuning, type Knobs, type Tuning } from '../sim/knobs';
import { parseFile, readTextFile, refusal } from '../platform/files';

const VERSION = 1;
const LONGEST_NAME = 40;

export interface OwnPreset {
  name: string;
  /** Every knob, so that a later change of a default does not change the preset. */
  tuning: Tuning;
}

export function checkName(value: unknown): string {
  if (typeof value !== 'string')
    throw new Error(`A preset's name must be text, not ${check.describe(value)}.`);
  const name = value.trim();
  if (name === '') throw new Error('A preset needs a name.');
  if (name.length > LONGEST_NAME)
    throw new Error(`A preset's name can have ${LONGEST_NAME} characters, not ${name.length}.`);
  return name;
}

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
  const text = await readTextFile(file);
  const stem = file.name.replace(/\.json(\.txt)?$/i, '').slice(0, LONGEST_NAME);
  return readPreset(text, game, knobs, stem);
}

/** A name under which `preset` replaces none of the `others`, except one that is the same. */
export function freeName(preset: OwnPreset, others: readonly OwnPreset[]): string {
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` (${number})`;
    const name = preset.name.slice(0, LONGEST_NAME - suffix.length) + suffix;
    const holder = others.find((other) => other.name === name);
    if (!holder || isSameTuning(preset.tuning, holder.tuning)) return name;
  }
}
