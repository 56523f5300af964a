// JSON files that the player brings and takes away.
import { messageOf } from '../sim/checks';

export const LARGEST_FILE = 1_000_000;
/** In one message. */
const MOST_CAUSES = 4;

export interface TextFile {
  fileName: string;
  text: string;
}

export async function readTextFile(file: File): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw new Error(`It has ${file.size.toLocaleString('en-US')} bytes, and the limit is 1 MB.`);
  // Unlike `Blob.text`, a `FileReader` follows the byte order mark of a file saved as UTF-16.
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export function parseFile(text: string): unknown {
  if (text.trim() === '') throw new Error('The file is empty.');
  if (text.includes('\uFFFD'))
    throw new Error('It has letters that are not UTF-8. Save it as UTF-8.');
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
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  return `Exported “${fileName}”.`;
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
