// `npm run golden` records the golden runs again. It is for a commit that changes the rules on
// purpose, and says so.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { checkGame } from '../src/games/catalogue';
import { record } from './golden/recording';
import { SCRIPTS } from './golden/scripts';

const FOLDER = 'tests/golden/runs';

const files = new Map<string, string>();
for (const script of SCRIPTS) {
  const recording = record(await checkGame(script.game).loadRules(), script);
  const missed = script.covers?.filter((type) => !recording.expected.events[type]) ?? [];
  if (missed.length > 0) {
    throw new Error(
      `${script.name} has no "${missed.join('", "')}" event. Give it another seed in tools/golden/scripts.ts.`,
    );
  }
  const lines = Object.entries(recording).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)}`,
  );
  files.set(`${FOLDER}/${script.name}.json`, `{\n${lines.join(',\n')}\n}\n`);
  console.log(`${script.name}: ${recording.ticks} ticks`);
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [path, text] of files) writeFileSync(path, text);
