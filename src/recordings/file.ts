// A recording as a file, and as it is stored: JSON with a header that people can read.
import { parseFile, readTextFile, type TextFile } from '../platform/files';
import { FORMAT_VERSION } from './armour';
import { LARGEST_FILE } from './limits';
import { packRecording, unpackRecording } from './link';
import type { Recording } from './recording';

const FORMAT = 'afterglow-arcade-recording';

export interface StoredRecording extends Pick<
  Recording,
  'game' | 'rulesVersion' | 'stage' | 'setup' | 'ticks' | 'result'
> {
  format: typeof FORMAT;
  version: number;
  /** The changes, the score curve and the trace. */
  data: string;
}

export async function toStored(recording: Recording): Promise<StoredRecording> {
  const { game, rulesVersion, stage, setup, ticks, result } = recording;
  const data = await packRecording(recording, true);
  const header = { game, rulesVersion, stage, setup, ticks, result };
  return { format: FORMAT, version: FORMAT_VERSION, ...header, data };
}

export async function fromStored(stored: unknown): Promise<Recording> {
  return unpackRecording(String((stored as StoredRecording | null)?.data));
}

export async function recordingFile(recording: Recording): Promise<TextFile> {
  const fileName = `${recording.game}-${recording.result.score}.recording.json`;
  return { fileName, text: `${JSON.stringify(await toStored(recording), null, 2)}\n` };
}

export async function readRecordingFile(
  file: Pick<File, 'size' | 'arrayBuffer'>,
): Promise<Recording> {
  return fromStored(parseFile(await readTextFile(file, 'recording', LARGEST_FILE)));
}
