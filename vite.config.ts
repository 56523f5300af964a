import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

/** The font's licence must travel with the font. */
function fontLicence(): Plugin {
  return {
    name: 'font-licence',
    generateBundle() {
      const source = readFileSync('node_modules/@fontsource/orbitron/LICENSE');
      this.emitFile({ type: 'asset', fileName: 'licences/orbitron.txt', source });
    },
  };
}

export default defineConfig({
  // Relative, so that the build works from any folder.
  base: './',
  plugins: [fontLicence()],
  build: {
    license: { fileName: 'licences/packages.md' },
    // Three.js alone is over the default limit, and cannot be split.
    chunkSizeWarningLimit: 700,
  },
  // The trials' worker loads one game's rules on demand, which the default format cannot.
  worker: { format: 'es' },
  preview: { host: '127.0.0.1' },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    // The default keeps a core free, which on two cores doubles the time.
    maxWorkers: '100%',
  },
});
