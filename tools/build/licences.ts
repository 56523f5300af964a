import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** One file for all, because many of the notices are nearly the same and so compress to little. */
export const LICENCES = 'licences/packages.md';

/** What Vite's own list misses: the fonts that stylesheets name, and the service worker, which is built apart. */
const PACKAGES = ['workbox-precaching', '@fontsource/orbitron', '@fontsource/oxanium'];

function noticeOf(name: string): string {
  const read = (file: string): string => readFileSync(`node_modules/${name}/${file}`, 'utf8');
  const { version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  return `## ${name} - ${version} (${license})\n\n${read('LICENSE').trim()}\n\n`;
}

export function licences(): Plugin {
  return {
    name: 'licences',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const list = bundle[LICENCES];
        if (list?.type !== 'asset') return this.error(`Vite wrote no ${LICENCES}.`);
        list.source = String(list.source).replace(/^(?=## )/m, () =>
          PACKAGES.map(noticeOf).join(''),
        );
      },
    },
  };
}
