import type { Hum } from '../../../audio/voices';
import { length } from '../../../sim/math';
import { panOf } from './instruments';
import type { PinballState } from '../rules/state';

/** A ball at this speed, in m/s, rolls as loudly as any. */
const FULL_SPEED = 2.5;
const LOUDEST = 0.9;
/** In Hz, from a crawl to full speed: a rumble on wood, and a whirr on a ramp's wires. */
const PITCH = { playfield: { least: 110, more: 330 }, ramp: { least: 700, more: 1100 } };

/** The sound of the fastest ball, from where it is. */
export function rollingOf({ balls }: PinballState): Hum {
  const hum = { pitch: PITCH.playfield.least, gain: 0, pan: 0 };
  for (const { place, x, vx, vy } of balls) {
    if (place === 'saucer') continue;
    const pace = Math.min(1, length(vx, vy) / FULL_SPEED);
    const gain = LOUDEST * Math.sqrt(pace);
    if (gain <= hum.gain) continue;
    hum.pitch = PITCH[place].least + PITCH[place].more * pace;
    hum.gain = gain;
    hum.pan = panOf(x);
  }
  return hum;
}
