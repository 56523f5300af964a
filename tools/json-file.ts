import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { parseFile, readTextFile } from '../src/platform/files';

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder.',
  EACCES: 'You may not read it.',
};

/** As the arcade reads a file that a player picks. No more than `largestBytes` are ever read. */
export async function readJsonFile(
  path: string,
  kind: string,
  largestBytes: number,
): Promise<unknown> {
  return parseFile(await readTextFile(await openFile(path, largestBytes), kind, largestBytes));
}

export async function openFile(
  path: string,
  largestBytes: number,
): Promise<Pick<File, 'size' | 'arrayBuffer'>> {
  const [{ size }, bytes] = await Promise.all([
    stat(path),
    buffer(createReadStream(path, { end: largestBytes })),
  ]).catch((error: NodeJS.ErrnoException) => {
    throw new Error(FILE_ERRORS[error.code ?? ''] ?? error.message);
  });
  // A pipe has no size of its own.
  return {
    size: Math.max(size, bytes.length),
    arrayBuffer: () => new Blob([bytes]).arrayBuffer(),
  };
}
