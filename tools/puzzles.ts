// `npm run -s puzzles -- solve | rates [ID…]`. docs/puzzles.md describes it.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checkGame, stagesIn } from '../src/games/catalogue';
import { rulesFor } from '../src/games/spinner/rules';
import type { PuzzleFile } from '../src/games/spinner/rules/puzzle/schema';
import { checkChoice, messageOf } from '../src/sim/checks';
import type { Shot } from './puzzles/solution';
import { Solver } from './puzzles/solver';
import { FRESH_SEEDS, finishRate, randomGoldRate } from './puzzles/trials';

const USAGE = 'Usage: npm run -s puzzles -- solve | rates [id…]';
const SOLUTIONS = 'tests/games/spinner/solutions.json';

function solve(id: string, file: PuzzleFile): boolean {
  const shots = new Solver(file).solve(file.shots);
  console.log(`${id}: ${shots ? `${shots.length} shots` : 'no way found'}, and par is ${file.par}`);
  if (!shots || shots.length > file.par) return false;
  const stored = JSON.parse(readFileSync(SOLUTIONS, 'utf8')) as Record<string, Shot[]>;
  writeFileSync(SOLUTIONS, JSON.stringify({ ...stored, [id]: shots }));
  return true;
}

function printRates(id: string, file: PuzzleFile): boolean {
  const rules = rulesFor(file);
  const shares = {
    casual: finishRate(rules, 'casual', FRESH_SEEDS.casual),
    expert: finishRate(rules, 'expert', FRESH_SEEDS.expert),
    'random gold': randomGoldRate(rules, file.par, FRESH_SEEDS.random),
  };
  const words = Object.entries(shares).map(
    ([name, share]) => `${name} ${(100 * share).toFixed(1)}%`,
  );
  console.log(`${id}: ${words.join(', ')}`);
  return shares.expert > 0;
}

/** Returns the exit code. */
async function main(): Promise<number> {
  const [name, ...chosen] = parseArgs({ allowPositionals: true }).positionals;
  if (name === undefined) throw new Error(USAGE);
  const command = checkChoice('command', name, ['solve', 'rates']) === 'solve' ? solve : printRates;
  const stages = stagesIn(checkGame('spinner'), 'puzzle', chosen[0]);
  let failures = 0;
  for (const id of chosen.length > 0 ? chosen : stages.ids)
    failures += Number(!command(id, (await stages.load(id)).file as PuzzleFile));
  return Number(failures > 0);
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(messageOf(error));
  return 2;
});
