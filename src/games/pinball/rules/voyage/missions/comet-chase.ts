import { itemAt } from '../../../../../sim/data';
import { MAJOR_SHOTS } from '../shots';
import type { Mission } from './mission';

const CATCHES = 4;
const SECONDS_AT_EACH = 4;
/** A comet that is caught jumps this many shots on. */
const ESCAPE = 2;

export const COMET_CHASE: Mission = {
  title: 'Comet Chase',
  brief: `The lit shot roves from left to right. Catch it ${CATCHES} times.`,
  goal: CATCHES,
  seconds: 60,
  lit({ made, seconds }) {
    const place = Math.floor(seconds / SECONDS_AT_EACH) + ESCAPE * made;
    return [itemAt(MAJOR_SHOTS, place % MAJOR_SHOTS.length)];
  },
  call: () => 'Hit the moving light',
  worth: ({ made }) => 75_000 * (made + 1),
};
