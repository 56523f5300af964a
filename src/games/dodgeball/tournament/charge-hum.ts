// A person's charge is a rising hiss. It follows the state, so it keeps time at any speed and stops at a throw.
import type { Hum } from '../../../audio/voices';
import { lerp, TAU } from '../../../sim/math';
import { HALF_WIDTH } from '../rules/tournament/court';
import { chargeOf } from '../rules/tournament/person';
import type { MatchState } from '../rules/tournament/state';
import { STEREO_WIDTH } from '../sounds';

const PITCH = { from: 450, octaves: 3 };
/** It throbs so many times, as a count-in: the next beat is the moment to let go. */
const BEATS = 4;

const HUM: Hum = { pitch: PITCH.from, gain: 0, pan: 0 };

/**
 * Of two people it follows the one who is nearer to a blaze. It is silent for one who is busy in any
 * other way, which cuts it short, and null while nobody is.
 */
export function chargeHum({ athletes }: MatchState): Hum | null {
  let isAnyBusy = false;
  let highest = 0;
  HUM.gain = 0;
  for (const athlete of athletes) {
    if (athlete.mind || athlete.phase === 'free') continue;
    isAnyBusy = true;
    const charge = chargeOf(athlete);
    if (charge <= highest || charge === 1) continue;
    highest = charge;
    HUM.pitch = PITCH.from * 2 ** (PITCH.octaves * charge);
    HUM.gain = lerp(1, 0.7, charge) * (0.65 + 0.35 * Math.cos(TAU * BEATS * charge));
    HUM.pan = (athlete.x / HALF_WIDTH) * STEREO_WIDTH;
  }
  return isAnyBusy ? HUM : null;
}
