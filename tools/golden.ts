// `npm run golden [-- <game>]` records the golden runs again. It is for a commit that changes the
// rules on purpose, and says so.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { checkGame } from '../src/games/catalogue';
import { record, replay, type Recording } from './golden/recording';
import { SCRIPTS } from './golden/scripts';

const FOLDER = 'tests/golden/runs';

const only = process.argv[2] && checkGame(process.argv[2]).id;
const files = new Map<string, string>();
for (const script of SCRIPTS.filter(({ game }) => !only || game === only)) {
  const { rulesVersion, loadRules } = checkGame(script.game);
  const rules = await loadRules();
  const path = `${FOLDER}/${script.name}.json`;
  const old = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Recording) : null;
  // A player's stored run must not go on under rules that play it differently.
  if (old?.rulesVersion === rulesVersion && !isDeepStrictEqual(replay(rules, old), old.expected)) {
    throw new Error(
      `${script.name} plays differently. Set rulesVersion to ${rulesVersion + 1} in src/games/${script.game}/index.ts.`,
    );
  }
  const recording = record(rules, script, rulesVersion);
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
for (const file of readdirSync(FOLDER))
  if (!SCRIPTS.some(({ name }) => file === `${name}.json`)) rmSync(`${FOLDER}/${file}`);
console.log(`Recorded ${files.size} runs.`);
