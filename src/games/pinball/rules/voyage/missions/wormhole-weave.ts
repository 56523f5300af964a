import { RAMPS } from '../shots';
import type { Mission } from './mission';

const RAMPS_NEEDED = 4;

export const WORMHOLE_WEAVE: Mission = {
  title: 'Wormhole Weave',
  brief: `Make ${RAMPS_NEEDED} ramps, changing sides each time.`,
  goal: RAMPS_NEEDED,
  seconds: 60,
  lit: ({ last }) => RAMPS.filter((ramp) => ramp !== last),
  call: ({ last }) =>
    last ? `Now the ${last === 'warp' ? 'right' : 'left'} ramp` : 'Shoot either ramp',
  worth: ({ made }) => 100_000 * (made + 1),
};
