// A recording as a file, and as it is stored: JSON with a header that people can read.
import { parseFile, readTextFile, type TextFile } from '../platform/files';
import { describe } from '../sim/checks';
import { checkVersion, damaged, FORMAT_VERSION } from './armour';
import { decode, encode } from './codec';
import { joined, readHeader, type Header } from './header';
import { checkLimit, LARGEST_FILE } from './limits';
import type { Recording } from './recording';

const FORMAT = 'afterglow-arcade-recording';
/** The arcade's other files, by a field that only they have. */
const OTHER_FILES = {
  scores: 'a save, not a recording. Import it in Stats',
  tuning: 'a preset, not a recording. Import it in that game’s lab, under “Save and share”',
  parts: 'a pinball table, not a recording',
};

export interface StoredRecording extends Header {
  format: typeof FORMAT;
  version: number;
  /** The changes, the score curve and the trace. */
  data: string;
}

export async function toStored(recording: Recording): Promise<StoredRecording> {
  const header = readHeader(recording);
  return { format: FORMAT, version: FORMAT_VERSION, ...header, data: await encode(recording) };
}

export async function fromStored(stored: unknown): Promise<Recording> {
  const fields = (stored instanceof Object ? stored : {}) as Record<string, unknown>;
  const { format, version, data } = fields;
  if (format !== FORMAT) {
    const other = Object.entries(OTHER_FILES).find(([field]) => field in fields)?.[1];
    throw new Error(`It is ${other ?? `not a recording: its "format" is not "${FORMAT}"`}.`);
  }
  if (typeof version === 'number') checkVersion(version);
  if (version !== FORMAT_VERSION) throw damaged(`its "version" cannot be ${describe(version)}`);
  const header = readHeader(fields);
  if (typeof data !== 'string') throw damaged('its "data" is not text');
  checkLimit('characters of data', data.length, LARGEST_FILE);
  return joined(header, (await decode(data, () => null)).contents);
}

/** One field a line. */
export async function recordingFile(recording: Recording): Promise<TextFile> {
  const lines = Object.entries(await toStored(recording)).map(
    ([field, value]) => `  "${field}": ${JSON.stringify(value)}`,
  );
  const text = `{\n${lines.join(',\n')}\n}\n`;
  checkLimit('bytes as a file', new Blob([text]).size, LARGEST_FILE);
  const { game, setup, result } = recording;
  return { fileName: `${game}-${setup.mode}-${result.score}.recording.json`, text };
}

export async function readRecordingFile(
  file: Pick<File, 'size' | 'arrayBuffer'>,
): Promise<Recording> {
  return fromStored(parseFile(await readTextFile(file, 'recording', LARGEST_FILE)));
}
