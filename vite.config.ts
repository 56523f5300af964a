import { defineConfig } from 'vitest/config';
import { fontFiles } from './tools/build/font-files.ts';
import { licences } from './tools/build/licences.ts';
import { minifyShaders } from './tools/build/minify-shaders.ts';
import { offline } from './tools/build/offline.ts';
import { sharedWorkerCode } from './tools/build/shared-worker-code.ts';

export default defineConfig({
  // Relative, so that the build works from any folder.
  base: './',
  publicDir: 'assets/public',
  plugins: [minifyShaders(), sharedWorkerCode(), licences(), fontFiles(), offline()],
  build: {
    // A strict Content-Security-Policy refuses `data:` addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licences/packages.md' },
    // Three.js alone is over the default limit, and cannot be split.
    chunkSizeWarningLimit: 700,
  },
  preview: { host: '127.0.0.1' },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default keeps a core free, which on two cores doubles the time.
    maxWorkers: '100%',
  },
});
