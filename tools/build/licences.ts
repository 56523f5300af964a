import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** What Vite's own list misses: the fonts, and the service worker, which is built apart. */
const PACKAGES = {
  besley: '@fontsource/besley',
  oswald: '@fontsource/oswald',
  orbitron: '@fontsource/orbitron',
  oxanium: '@fontsource/oxanium',
  workbox: 'workbox-precaching',
};

export function licences(): Plugin {
  return {
    name: 'licences',
    generateBundle() {
      for (const [name, folder] of Object.entries(PACKAGES)) {
        const source = readFileSync(`node_modules/${folder}/LICENSE`);
        this.emitFile({ type: 'asset', fileName: `licences/${name}.txt`, source });
      }
    },
  };
}
