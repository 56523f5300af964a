// Lists a game's `stages/` folder: by Vite's glob in a build, and from the disk in plain Node.

type Fetchers = Record<string, () => Promise<unknown>>;

/** Fetches each file, parsed, by its stage's id. They are in the order of the files' names. */
export type StageFiles = ReadonlyMap<string, () => Promise<unknown>>;

function fetchersOnDisk(moduleUrl: string): Fetchers {
  const { readdirSync, readFileSync } = process.getBuiltinModule('node:fs');
  const folder = new URL('stages/', moduleUrl);
  // The decoder drops a byte order mark, as Vite does.
  const read = (name: string): unknown =>
    JSON.parse(new TextDecoder().decode(readFileSync(new URL(encodeURIComponent(name), folder))));
  return Object.fromEntries(
    readdirSync(folder)
      .filter((name) => /^[^.].*\.json$/.test(name))
      .map((name) => [name, async () => read(name)]),
  );
}

/** A number before a name only orders the files, so `07-kelp.json` is the stage `kelp`. */
function idOf(path: string): string {
  return path.replace(/^(.*\/)?(\d+-)?|\.json$/g, '').toLowerCase();
}

/** Call it from beside the folder. Vite needs `glob` to be written out there. */
export function stageFiles(moduleUrl: string, glob: () => Fetchers): StageFiles {
  const fetchers = import.meta.env?.MODE ? glob() : fetchersOnDisk(moduleUrl);
  const files = Object.entries(fetchers).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return new Map(files.map(([path, fetch]) => [idOf(path), fetch]));
}
