// `npm run -s verify -- FILE_OR_LINK` plays a recording again. docs/interface.md describes it.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checkRecording, type Checked } from '../src/recordings/check';
import { readRecordingFile } from '../src/recordings/file';
import { LARGEST_FILE } from '../src/recordings/limits';
import { unpackRecording } from '../src/recordings/link';
import { RecordingPlayer } from '../src/recordings/player';
import type { Recording } from '../src/recordings/recording';
import { loadRulesFor } from '../src/recordings/rules';
import { messageOf } from '../src/sim/checks';
import { TICKS_PER_SECOND } from '../src/sim/time';
import { openFile } from './json-file';

const USAGE = 'Usage: npm run -s verify -- <file or link>';
/** Also as a mail leaves it: percent-encoded, or with `&amp;`. */
const RUN_OPTION = /(?:[?&;]|%3F|%26)run(?:=|%3D)([^&]*)/i;
const LINK = /^[\s<([]*(?:https?:|#\/)/i;
const PROGRESS_MILLISECONDS = 1000;

function readLink(link: string): Promise<Recording> {
  const text = RUN_OPTION.exec(link.replace(/\s/g, ''))?.[1];
  if (text !== undefined) return unpackRecording(text);
  throw new Error('The link has no recording in it: its "run" is missing, or was cut off.');
}

/** A file may hold a link, since a command line has no room for the longest. */
async function read(given: string): Promise<Recording> {
  if (!existsSync(given) && (LINK.test(given) || RUN_OPTION.test(given))) return readLink(given);
  const file = await openFile(given, LARGEST_FILE);
  const text = new TextDecoder().decode(await file.arrayBuffer());
  const isJson = /^\s*\{/.test(text);
  return LINK.test(text) || (!isJson && RUN_OPTION.test(text))
    ? readLink(text)
    : readRecordingFile(file);
}

function check(player: RecordingPlayer): Checked {
  const work = checkRecording(player);
  for (let toldAt = performance.now(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (!process.stderr.isTTY || performance.now() - toldAt < PROGRESS_MILLISECONDS) continue;
    toldAt = performance.now();
    process.stderr.write(`${Math.floor((100 * player.run.ticks) / player.recording.ticks)}%\r`);
  }
}

/** Returns the exit code. */
async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { help: { type: 'boolean', short: 'h' } },
  });
  const [given] = positionals;
  if (values.help) console.log(USAGE);
  if (values.help) return 0;
  if (given === undefined || positionals.length > 1) throw new Error(USAGE);

  const recording = await read(given);
  const { rules, whyNotReplayed } = await loadRulesFor(recording);
  if (!rules) throw new Error(`The recording cannot be replayed. ${whyNotReplayed}`);
  const player = new RecordingPlayer(rules, recording);
  const { result, isVerified: verified } = check(player);
  const { game, setup, stage, ticks, result: claimed } = recording;
  const { seconds } = player.run;
  const { score, hash } = result;
  const ids = { game, mode: setup.mode, stage: stage?.id ?? null };
  console.log(JSON.stringify({ ...ids, seconds, score, hash, verified }));
  if (verified) return 0;
  const claim = JSON.stringify({ seconds: ticks / TICKS_PER_SECOND, ...claimed });
  console.error(`It does not check out. It claims ${claim}, which its input does not give.`);
  return 1;
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(messageOf(error));
  return 2;
});
