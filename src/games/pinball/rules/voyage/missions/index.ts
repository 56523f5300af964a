import { BEACON_LINE } from './beacon-line';
import { COMET_CHASE } from './comet-chase';
import { DISTRESS_CALL } from './distress-call';
import { GRAVITY_ASSIST } from './gravity-assist';
import { METEOR_STORM } from './meteor-storm';
import type { Mission } from './mission';
import { WORMHOLE_WEAVE } from './wormhole-weave';

/** In the order offered, easiest first. The lamps, ranks and rules page all follow this list. */
export const MISSIONS: readonly Mission[] = [
  DISTRESS_CALL,
  METEOR_STORM,
  COMET_CHASE,
  BEACON_LINE,
  GRAVITY_ASSIST,
  WORMHOLE_WEAVE,
];
