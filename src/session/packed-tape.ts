// The packed parts of a waiting run's tape: a line each, with the index of its first change and then its text.
// A part that follows a rewind starts before the end of the last, and replaces the rest of it.
import * as v from 'valibot';
import type { Game } from '../games/contract/game';
import { decode, encode } from '../recordings/codec';
import type { Recording } from '../recordings/recording';
import { keysFrom, type Store } from '../save/journal';
import { RUN_PREFIX, TAPE_SUFFIX, type WaitingRun, type WaitingRuns } from '../save/waiting-runs';
import { SCORE_TICKS, type Change, type Tape } from '../sim/tape';
import { CheckpointSchema, tapeRecordOf } from './checkpoint';
import { readLink, splitLink } from './links';
import { readLinkedStage } from './own-stages';
import { selectionOf } from './records';

/** In characters, for all waiting runs together. The smallest quota of any browser is 2,500,000. */
const ROOM_FOR_TAPES = 1_000_000;
/** A part is stored only if this much would still be free for the save. */
const SPARE_ROOM = 100_000;

interface Stored {
  tape: Tape;
  runs: WaitingRuns;
  owner: { id: string; isTaken: boolean };
  parts: number;
  isLost: boolean;
  giveUp(): boolean;
}

async function unpack(lines: string, parts: number, count: number): Promise<Change[]> {
  const changes: Change[] = [];
  for (const line of lines.split('\n', parts)) {
    const [from, text = ''] = line.split(' ');
    const { contents } = await decode(text, () => null);
    changes.length = Math.min(changes.length, Number(from));
    for (const change of contents.changes) changes.push(change);
  }
  if (changes.length < count) throw new Error('A part of the tape is missing.');
  return changes.slice(0, count);
}

/** What the other runs' tapes take. Those whose run has gone are removed. */
function roomTaken(store: Store, ownKey: string): number {
  let taken = 0;
  for (const key of keysFrom(store, RUN_PREFIX)) {
    if (key === ownKey || !key.endsWith(TAPE_SUFFIX)) continue;
    if (store.getItem(key.slice(0, -TAPE_SUFFIX.length))?.includes('"checkpoint"'))
      taken += store.getItem(key)?.length ?? 0;
    else store.removeItem(key);
  }
  return taken;
}

function write(runs: WaitingRuns, id: string, text: string): boolean {
  const key = RUN_PREFIX + id + TAPE_SUFFIX;
  return runs.withStore((store) => {
    if (roomTaken(store, key) + text.length > ROOM_FOR_TAPES) throw new RangeError('No room.');
    store.setItem(key, text + ' '.repeat(SPARE_ROOM));
    store.setItem(key, text);
  });
}

export async function packPart(stored: Stored): Promise<void> {
  const { tape, runs, owner } = stored;
  const from = tape.packed;
  const changes = tape.changes.slice(from - tape.missing);
  const text = await encode({ changes, scores: null, trace: null });
  const end = from + changes.length;
  const isRewound = tape.changes[end - 1 - tape.missing] !== changes.at(-1);
  const isWaiting = runs.all.some(({ id }) => id === owner.id) && !owner.isTaken;
  if (isRewound || !isWaiting || stored.isLost) return;
  const lines = [...runs.tapeOf(owner.id).split('\n', stored.parts), `${from} ${text}`];
  if (!write(runs, owner.id, lines.join('\n'))) return void stored.giveUp();
  stored.parts++;
  tape.packed = end;
}

export async function unpackParts(stored: Stored): Promise<void> {
  const { tape, runs, owner, parts } = stored;
  const earlier = await unpack(runs.tapeOf(owner.id), parts, tape.missing).catch(() => null);
  if (!earlier) return void stored.giveUp();
  tape.changes = [...earlier, ...tape.changes];
  tape.missing = 0;
}

/** A waiting run as far as it got, whichever rules stored it. `parts` is its `tapeOf`. Null if it has no whole tape. */
export async function recordingOfWaiting(
  game: Game,
  { earnings, checkpoint }: WaitingRun,
  parts: string,
): Promise<Recording | null> {
  const { success, output } = v.safeParse(CheckpointSchema, checkpoint);
  const tape = success && tapeRecordOf(output);
  if (!tape) return null;
  const earlier = await unpack(parts, tape.parts, tape.packed).catch(() => null);
  if (!earlier) return null;
  const { rulesVersion, stageHash, seed, ticks, hash, link } = output;
  const { players } = readLink(link, game, {});
  const { mode, loadout, score, against } = earnings;
  const { stage } = selectionOf(game, earnings);
  const custom = splitLink(link).query.get('custom');
  const file = custom && (await readLinkedStage(game, custom)).file;
  return {
    game: game.id,
    rulesVersion,
    stage:
      stageHash === undefined
        ? null
        : { id: file ? null : stage, hash: stageHash, ...(file && { file }) },
    setup: { seed, mode, tuning: tape.tuning, loadout, ...(players && { players }) },
    ticks,
    changes: [...earlier, ...tape.latest],
    result: { score, ...(against !== undefined && { against }), outcome: null, hash },
    scores: { every: SCORE_TICKS, values: tape.scores },
    trace: null,
  };
}
