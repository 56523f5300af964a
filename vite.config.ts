import { defineConfig } from 'vitest/config';
import { CODE_SPLITTING, noChunkCycles } from './tools/build/chunks.ts';
import { compress } from './tools/build/compress.ts';
import { fontFiles } from './tools/build/font-files.ts';
import { LICENCES, licences } from './tools/build/licences.ts';
import { minifyShaders } from './tools/build/minify-shaders.ts';
import { offline } from './tools/build/offline.ts';
import { sharedWorkerCode } from './tools/build/shared-worker-code.ts';
import { shortMembers } from './tools/build/short-members.ts';
import { subsetFonts } from './tools/build/subset-fonts.ts';
import { trimLibraries } from './tools/build/trim-libraries.ts';
import { usualPort } from './tools/build/usual-port.ts';

/** The oldest browsers that the arcade is for. docs/browsers.md says what sets each. */
const BROWSERS = ['chrome111', 'edge111', 'firefox128', 'safari16.4', 'ios16.4'];
const LONG_TESTS = 'tests/**/*.long.test.ts';

// `vitest --mode long` runs the long trials in place of the other tests.
export default defineConfig(({ mode }) => ({
  // Relative, so that the build works from any folder.
  base: './',
  publicDir: 'assets/public',
  plugins: [
    minifyShaders(),
    trimLibraries(),
    sharedWorkerCode(),
    noChunkCycles(),
    licences(),
    fontFiles(),
    subsetFonts(),
    shortMembers(),
    compress(),
    offline(),
    usualPort(),
  ],
  build: {
    target: BROWSERS,
    // A strict Content-Security-Policy refuses `data:` addresses.
    assetsInlineLimit: 0,
    license: { fileName: LICENCES },
    rolldownOptions: {
      // The plugins take most of a short build, which on a busy machine would bring a warning.
      checks: { bundlerTimings: false },
      preserveEntrySignatures: 'allow-extension',
      output: { codeSplitting: CODE_SPLITTING },
    },
    // Three.js alone is over the default limit, and cannot be split.
    chunkSizeWarningLimit: 700,
  },
  preview: { host: '127.0.0.1' },
  test: {
    include: [mode === 'long' ? LONG_TESTS : 'tests/**/*.test.ts'],
    exclude: mode === 'long' ? [] : [LONG_TESTS],
    // Vitest's loader turns each use of an import into a call, which halves the speed of the rules.
    // So Node loads them itself, once for each worker.
    execArgv: ['--import', 'tsx'],
    server: { deps: { external: [/\/src\/(sim|games\/[^/]+\/rules)\//, /\/tools\/soak\//] } },
    isolate: false,
    restoreMocks: true,
    setupFiles: 'tests/setup.ts',
    testTimeout: mode === 'long' ? 900_000 : 120_000,
    hookTimeout: 120_000,
    // The default keeps a core free, which on two cores doubles the time.
    maxWorkers: '100%',
  },
}));
