// A stage's file as the text of a link's `custom` option: its JSON, deflated, in a recording's letters and digits.
import { parseFile } from '../platform/files';
import { formatScore } from '../platform/format';
import { fromText, toText } from './armour';
import { deflate, inflate } from './compression';

/** Even a file that does not compress at all takes fewer characters than this for each byte. */
const MOST_CHARACTERS_PER_BYTE = 1.5;

export async function packStage(source: object): Promise<string> {
  return toText(await deflate(new TextEncoder().encode(JSON.stringify(source))));
}

/** The file, parsed but not yet checked. `noun` is what the game calls a stage. */
export async function unpackStage(
  text: string,
  noun: string,
  largestBytes: number,
): Promise<unknown> {
  const isShort = text.length <= MOST_CHARACTERS_PER_BYTE * largestBytes;
  const bytes = isShort && (await inflate(fromText(text, noun), largestBytes, noun));
  if (!bytes)
    throw new Error(`The ${noun} is over the limit of ${formatScore(largestBytes)} bytes.`);
  return parseFile(new TextDecoder().decode(bytes));
}
