import { build, type Rolldown } from 'vite';

/** A module and all that it imports, as one script for a blank page. */
export async function bundle(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    // A plain script has no address of its own, and only Node reads it.
    define: { 'import.meta.url': '""' },
    build: { write: false, lib: { entry, formats: ['iife'], name: 'bundle' } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}
