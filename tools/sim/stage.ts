import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkStage, stagesIn } from '../../src/games/catalogue';
import type { Game } from '../../src/games/contract/game';
import type { Stage } from '../../src/games/contract/stages';
import { messageOf } from '../../src/sim/checks';
import { readJsonFile } from '../json-file';

/** `given` is a stage's id, or the path of a file. Null in a mode without stages. `refusal` opens a bad file's error. */
export async function readStage(
  game: Game,
  mode: string,
  given?: string,
  refusal = `--stage "${given}" cannot be played.`,
): Promise<string | Stage | null> {
  if (!given) return checkStage(game, mode, given);
  const stages = stagesIn(game, mode, given);
  // npm runs a script from the package's folder, and says there where it was called from.
  const path = resolve(process.env.INIT_CWD ?? '', given);
  const isFile = !stages.ids.includes(given) && (/[./\\]/.test(given) || existsSync(path));
  if (!isFile) return checkStage(game, mode, given);
  return stages
    .readOwn((largestBytes) => readJsonFile(path, stages.noun.toLowerCase(), largestBytes))
    .catch((error: unknown) => {
      throw new Error(`${refusal} ${messageOf(error)}`);
    });
}
