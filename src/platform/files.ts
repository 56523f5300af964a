// Files that the player brings and takes away.
import { messageOf } from '../sim/checks';

const LARGEST_FILE = 1_000_000;
/** In one message. */
const MOST_CAUSES = 4;
/** Safari reads a download only once the player has agreed to it. */
const DOWNLOAD_MILLISECONDS = 60_000;
const NOT_UTF_8 = 'Its text is not UTF-8. Save it as UTF-8.';

export interface TextFile {
  fileName: string;
  text: string;
}

export function isTooLarge(text: string): boolean {
  return new Blob([text]).size > LARGEST_FILE;
}

const UTF_16_MARKS: Readonly<Record<string, string>> = {
  '255,254': 'utf-16le',
  '254,255': 'utf-16be',
};

/** The text of a JSON file. `kind` is what the player was asked for, such as "save". */
export async function readTextFile(
  file: Pick<File, 'size' | 'arrayBuffer'>,
  kind: string,
  largestBytes = LARGEST_FILE,
): Promise<string> {
  const limit = largestBytes < 1e6 ? `${largestBytes / 1e3} kB` : `${largestBytes / 1e6} MB`;
  if (file.size > largestBytes)
    throw new Error(
      `It is not a ${kind} file that the arcade can read: it has ${file.size.toLocaleString('en-US')} bytes, and the limit is ${limit}.`,
    );
  const bytes = new Uint8Array(await file.arrayBuffer());
  // In any encoding, JSON's brace comes after nothing but a byte order mark, zeros and white space.
  const first = bytes.find((byte) => byte > 32 && ![0xef, 0xbb, 0xbf, 0xfe, 0xff].includes(byte));
  if (first && !'{['.includes(String.fromCharCode(first)))
    throw new Error(`It is not a ${kind} file. Those are JSON text, and begin with “{”.`);
  try {
    // Strictly, because U+FFFD may be a name's own character, and so shows nothing.
    const encoding = UTF_16_MARKS[bytes.subarray(0, 2).join()];
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(NOT_UTF_8);
  }
}

export function parseFile(text: string): unknown {
  if (text.trim() === '') throw new Error('The file is empty.');
  if (text.includes('\0')) throw new Error(NOT_UTF_8);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`It is not valid JSON: ${messageOf(error)}.`);
  }
}

/** One error that names the first few faults of a file, and counts the rest. */
export function refusal(causes: readonly string[]): Error {
  const more = causes.length - MOST_CAUSES;
  return new Error(causes.slice(0, MOST_CAUSES).join(' ') + (more > 0 ? ` And ${more} more.` : ''));
}

/** Returns what to tell the player. */
export function download({ fileName, text }: TextFile): string {
  // Half of a surrogate pair has no UTF-8, and a damaged save may hold one.
  const whole = text.replace(/\p{Cs}/gu, (half) => JSON.stringify(half).slice(1, -1));
  const type = fileName.endsWith('.csv') ? 'text/csv' : 'application/json';
  downloadFile(new Blob([whole], { type: `${type};charset=utf-8` }), fileName);
  return `Exported “${fileName}”.`;
}

export function downloadFile(file: Blob, fileName: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** The attributes of a hidden input whose `click` asks the player for a file. */
export function filePicker(onPick: (file: File) => void): {
  type: 'file';
  hidden: true;
  accept: string;
  onchange: (event: Event) => void;
} {
  return {
    type: 'file',
    hidden: true,
    accept: '.json,.txt,application/json',
    onchange(event) {
      const picker = event.currentTarget as HTMLInputElement;
      const file = picker.files?.[0];
      if (file) onPick(file);
      // Or choosing the same file again, once it is mended, would be no change.
      picker.value = '';
    },
  };
}
