// `npm run golden [-- <game>]` records the golden runs that are new, and all those of a game or mode whose
// `rulesVersion` has gone up. It is for a commit that changes the rules on purpose, and says so.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { checkGame } from '../src/games/catalogue';
import { rulesVersionOf } from '../src/games/contract/game';
import { hash } from '../src/sim/data';
import { LEDGER_FILE, pageOf, type Ledger } from './golden/ledger';
import { record, replay, type Recording } from './golden/recording';
import { SCRIPTS } from './golden/scripts';

const FOLDER = 'tests/golden/runs';

const only = process.argv[2] && checkGame(process.argv[2]).id;
const ledger = JSON.parse(readFileSync(LEDGER_FILE, 'utf8')) as Ledger;
const files = new Map<string, string>();
for (const script of SCRIPTS.filter(({ game }) => !only || game === only)) {
  const game = checkGame(script.game);
  const rulesVersion = rulesVersionOf(game, script.mode);
  const path = `${FOLDER}/${script.name}.json`;
  const old = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Recording) : null;
  const page = (ledger[pageOf(script.game, rulesVersion)] ??= {});
  const isKept = old !== null && hash(old) === page[script.name];
  const rules = await game.loadRules((isKept ? old : script).stage, script.mode);
  const recording = isKept ? old : record(rules, script, rulesVersion);
  page[script.name] ??= hash(recording);
  // What players have stored must not go on, or be replayed, under rules that play it differently.
  if (
    page[script.name] !== hash(recording) ||
    !isDeepStrictEqual(replay(rules, recording), recording.expected)
  ) {
    throw new Error(
      `${script.name} plays differently. Set rulesVersion to ${rulesVersion + 1} in src/games/${script.game}/index.ts.`,
    );
  }
  const missed = script.covers?.filter((type) => !recording.expected.events[type]) ?? [];
  if (missed.length > 0) {
    throw new Error(
      `${script.name} has no "${missed.join('", "')}" event. Give it another seed in tools/golden/scripts.ts.`,
    );
  }
  const lines = Object.entries(recording).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)}`,
  );
  files.set(path, `{\n${lines.join(',\n')}\n}\n`);
}

for (const [path, text] of files) {
  const old = existsSync(path) ? readFileSync(path, 'utf8') : null;
  if (old !== text) console.log(`${old === null ? 'New' : 'Changed'}: ${path}`);
  writeFileSync(path, text);
}
writeFileSync(LEDGER_FILE, `${JSON.stringify(ledger, null, 2)}\n`);
for (const file of readdirSync(FOLDER))
  if (!SCRIPTS.some(({ name }) => file === `${name}.json`)) rmSync(`${FOLDER}/${file}`);
console.log(`Recorded ${files.size} runs.`);
