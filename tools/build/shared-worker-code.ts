import type { Plugin } from 'vite';

const SUFFIX = '?worker&url';

/**
 * Vite bundles a worker apart, with its own copy of all that it imports. This makes it an entry of
 * the main bundle, so that the page and the worker download each game's rules once between them.
 */
export function sharedWorkerCode(): Plugin {
  return {
    name: 'shared-worker-code',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        // Preloading needs a document, which a worker lacks, and a worker loads rules. What a
        // presentation fetches later needs nothing new, so its list would only add to a first play.
        modulePreload: {
          resolveDependencies: (_file, files, { hostId }) =>
            /-worker-|\/(rules|presentation)-/.test(hostId) ? [] : files,
        },
      },
    }),
    async resolveId(source, importer) {
      if (!source.endsWith(SUFFIX)) return null;
      const worker = await this.resolve(source.slice(0, -SUFFIX.length), importer);
      return worker && `\0${worker.id}.address`;
    },
    load(id) {
      const worker = /^\0(.+)\.address$/.exec(id)?.[1];
      if (!worker) return null;
      const chunk = this.emitFile({ type: 'chunk', id: worker });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk}`;
    },
  };
}
