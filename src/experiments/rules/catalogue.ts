// The course: every file in a game's `experiments/` folder, in the order of the files' numbers.
import { checkGame } from '../../games/catalogue';
import type { Game } from '../../games/contract/game';
import { messageOf } from '../../sim/checks';
import { readExperiment } from './read';
import type { ExperimentFile } from './schema';

export interface CourseEntry {
  /** The file's name without its number. Medals are stored under it, so it is permanent. */
  id: string;
  /** Its place in the course, from 1. */
  number: number;
  game: Game;
  file: ExperimentFile;
}

const PATH = /([^/]+)\/experiments\/(\d+)-([a-z][a-z0-9-]*)\.json$/;

/** Parsed, by path. Plain Node has no glob of Vite's. */
function filesOnDisk(): Record<string, unknown> {
  // oxlint-disable-next-line no-restricted-globals
  const { getBuiltinModule } = process;
  const { readdirSync, readFileSync } = getBuiltinModule('node:fs');
  const { join } = getBuiltinModule('node:path');
  const games = join(import.meta.dirname, '../../games');
  const paths = readdirSync(games, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /^[^/]+\/experiments\/[^./][^/]*\.json$/.test(path));
  // The decoder drops a byte order mark, as Vite does.
  const read = (path: string): unknown =>
    JSON.parse(new TextDecoder().decode(readFileSync(join(games, path))));
  return Object.fromEntries(paths.map((path) => [path, naming(path, () => read(path))]));
}

function naming<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    const name = path.replace(/^[./]*(games\/)?/, '');
    throw new Error(`The experiment "${name}" cannot be read. ${messageOf(cause)}`, { cause });
  }
}

/** `files` are parsed, by path. Throws an error that names the file and its fault. */
export function courseOf(files: Record<string, unknown>): CourseEntry[] {
  const ids = new Set<string>();
  const entries = Object.entries(files).map(([path, data]) =>
    naming(path, () => {
      const [, game, number, id] = PATH.exec(path) ?? [];
      if (!id) throw new Error('Its name must be a number and an id, such as "07-high-jump.json".');
      if (ids.has(id)) throw new Error(`Another experiment has the id "${id}".`);
      ids.add(id);
      return { id, number: Number(number), game: checkGame(game), file: readExperiment(data) };
    }),
  );
  return entries
    .toSorted((a, b) => a.number - b.number || (a.id < b.id ? -1 : 1))
    .map((entry, index) => ({ ...entry, number: index + 1 }));
}

/** Reads and checks every file. It needs none of the games' rules. */
export function readCourse(): CourseEntry[] {
  return courseOf(
    import.meta.env?.MODE
      ? import.meta.glob('../../games/*/experiments/*.json', { eager: true, import: 'default' })
      : filesOnDisk(),
  );
}
