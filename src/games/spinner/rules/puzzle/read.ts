// Checks that parsed JSON is a puzzle that can be played.
import { itemAt } from '../../../../sim/data';
import { readFields } from '../../../../sim/schema';
import { allBubbles } from '../blob';
import { NO_COLOUR } from '../bubbles';
import { splitAtHub } from '../matching';
import { blobsOf, layoutOf } from './build';
import { COLOUR_MARKS, readQueue } from './drawing';
import { goalsLeft } from './goals';
import { PuzzleSchema, type PuzzleFile } from './schema';

/** Throws an error that names the fault. */
export function readPuzzle(data: unknown): PuzzleFile {
  const file = readFields('A puzzle', PuzzleSchema, data);
  const fault = faultIn(file);
  if (fault) throw new Error(fault);
  return file;
}

function faultIn(file: PuzzleFile): string | null {
  const blobs = blobsOf(file);
  const queue = readQueue(file.queue);
  const { rooms } = layoutOf(file);
  if (file.par >= file.silver || file.silver >= file.shots)
    return '"par" must be less than "silver", and that less than "shots".';
  if (blobs[0].gearing !== 1) return 'The first blob must have a "gearing" of 1.';
  if (goalsLeft(file.goal, blobs) === 0) return `No bubble is drawn for the goal "${file.goal}".`;
  if (queue.length === 0) return 'The queue has no colours.';
  const lacking = allBubbles(blobs).find(
    ({ colour }) => colour !== NO_COLOUR && !queue.includes(colour),
  );
  if (lacking) return `The queue lacks "${COLOUR_MARKS[lacking.colour]}", which is in a blob.`;
  for (const [index, { bubbles, reach }] of blobs.entries()) {
    const room = itemAt(rooms, index);
    const { length } = splitAtHub(bubbles).loose;
    if (length > 0)
      return `In blob ${index + 1}, nothing joins ${length} of the bubbles to the hub.`;
    if (reach > room)
      return `Blob ${index + 1} reaches ${reach.toFixed(1)} from its hub, and has room to turn only within ${room.toFixed(1)}.`;
  }
  return null;
}
