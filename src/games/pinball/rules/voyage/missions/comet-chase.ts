import { itemAt } from '../../../../../sim/data';
import { MAJOR_SHOTS, SHOT_NAMES, type MajorShot } from '../shots';
import type { Mission, Progress } from './mission';

const CATCHES = 4;
const SECONDS_AT_EACH = 4;
/** A comet that is caught jumps this many shots on. */
const ESCAPE = 2;

function cometAt({ made, seconds }: Progress): MajorShot {
  const place = Math.floor(seconds / SECONDS_AT_EACH) + ESCAPE * made;
  return itemAt(MAJOR_SHOTS, place % MAJOR_SHOTS.length);
}

export const COMET_CHASE: Mission = {
  title: 'Comet Chase',
  brief: `The lit shot roves from left to right. Catch it ${CATCHES} times.`,
  goal: CATCHES,
  seconds: 60,
  lit: (progress) => [cometAt(progress)],
  call: (progress) => `Now the ${SHOT_NAMES[cometAt(progress)]}`,
  worth: ({ made }) => 75_000 * (made + 1),
};
