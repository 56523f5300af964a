import { posix } from 'node:path';
import type { Plugin } from 'vite';

const INLINE_FONT = /data:application\/font-woff2;charset=utf-8;base64,([\w+/=]+)/g;

/** lil-gui's stylesheet holds its icon font as a `data:` address, which a strict policy refuses. */
export function fontFiles(): Plugin {
  return {
    name: 'font-files',
    enforce: 'post',
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.css')) continue;
        file.source = String(file.source).replace(INLINE_FONT, (_address, base64: string) => {
          const source = Buffer.from(base64, 'base64');
          const font = this.emitFile({ type: 'asset', name: 'icons.woff2', source });
          return posix.relative(posix.dirname(file.fileName), this.getFileName(font));
        });
      }
    },
  };
}
