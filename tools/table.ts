// `npm run -s table -- new | check FILE [--json] | schema`. docs/tables.md describes it.
import { parseArgs } from 'node:util';
import { checkGame, stagesIn } from '../src/games/catalogue';
import { tableText } from '../src/games/pinball/editor/model/source';
import { checkTable } from '../src/games/pinball/rules/check';
import { buildTable } from '../src/games/pinball/rules/table/build';
import type { TableFile } from '../src/games/pinball/rules/table/schema';
import { starterTable } from '../src/games/pinball/rules/table/starter';
import { checkChoice, messageOf } from '../src/sim/checks';
import { readStage } from './sim/stage';
import { jsonSchemaText } from './table/text';

const USAGE = 'Usage: npm run -s table -- new | check <file or id> [--json] | schema';

async function load(given: string): Promise<TableFile> {
  const [game, mode] = [checkGame('pinball'), 'one-ball'];
  const stage = await readStage(game, mode, given, `"${given}" cannot be read.`);
  return (await stagesIn(game, mode, given).load(stage ?? given)).file as TableFile;
}

async function check(given: string, isJson: boolean): Promise<number> {
  const file = await load(given);
  const faults = checkTable(buildTable(file));
  if (isJson) console.log(JSON.stringify({ faults }));
  else {
    for (const { kind, x, y, message } of faults) console.log(`${kind} at ${x}, ${y}: ${message}`);
    const count = faults.length === 1 ? '1 fault' : `${faults.length} faults`;
    console.log(`${JSON.stringify(file.name)} ${faults.length > 0 ? `has ${count}` : 'is sound'}.`);
  }
  return Number(faults.length > 0);
}

/** Returns the exit code. */
async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'boolean', default: false }, help: { type: 'boolean', short: 'h' } },
  });
  const [name = 'help', ...rest] = values.help ? [] : positionals;
  const command = checkChoice('command', name, ['new', 'check', 'schema', 'help']);
  if (rest.length !== Number(command === 'check')) throw new Error(USAGE);
  if (command === 'check') return check(String(rest[0]), values.json);
  if (command === 'help') console.log(USAGE);
  else process.stdout.write(command === 'new' ? tableText(starterTable()) : jsonSchemaText());
  return 0;
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(messageOf(error));
  return 2;
});
