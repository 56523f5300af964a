// The production build again, with source maps, so that a profile can name the files at work.
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';

export const MAPPED_FOLDER = 'node_modules/.cache/mapped-build';

export interface CallFrame {
  functionName: string;
  url: string;
  lineNumber: number;
  columnNumber: number;
}

/** Gives a function's file and line, or an empty string if it is not the arcade's. */
export type Locate = (frame: CallFrame) => string;

export async function buildMapped(): Promise<Locate> {
  await build({
    logLevel: 'warn',
    build: { outDir: MAPPED_FOLDER, emptyOutDir: true, sourcemap: 'hidden' },
  });
  const maps = new Map<string, SourceMap>();
  return ({ url, lineNumber, columnNumber }) => {
    if (!url.includes('/assets/')) return '';
    const path = join(MAPPED_FOLDER, `${new URL(url).pathname}.map`);
    const map = maps.get(path) ?? new SourceMap(JSON.parse(readFileSync(path, 'utf8')));
    maps.set(path, map);
    const entry = map.findEntry(lineNumber, columnNumber);
    if (!('originalSource' in entry) || !entry.originalSource) return '';
    return `${entry.originalSource.replace(/^(\.\.\/)+/, '')}:${entry.originalLine + 1}`;
  };
}
