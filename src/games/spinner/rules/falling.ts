// Cut-off bubbles keep the speed that the spin gave them, and burst at the walls. A pearl sinks to its shell.
import { keepWhere } from '../../../sim/data';
import { clamp, length } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import type { Moving } from './bubbles';
import { eventAt } from './events';
import { currentAt } from './layout';
import type { Play } from './state';
import { clearanceAt, LIMIT, SHELL } from './tank';

/** A flow away from the tank's middle, in bubbles/s², so that they leave a still blob too. */
const OUTFLOW = 24;
/** Its fall in bubbles/s², and the rate at which it is drawn sideways to the shell. */
const PEARL = { sink: 22, homing: 5 };

function isKept({ x, y, type }: Moving): boolean {
  return type === 'pearl' || clearanceAt(x, y) > 0;
}

export function moveFalling(play: Play): void {
  const { falling } = play.state;
  if (falling.length === 0) return;
  for (const bubble of falling) (bubble.type === 'pearl' ? sink : drift)(play, bubble);
  keepWhere(falling, isKept);
}

function drift({ tuning, mode, emit }: Play, bubble: Moving): void {
  const outward = OUTFLOW / Math.max(1, length(bubble.x, bubble.y));
  const current = currentAt(mode.layout, bubble);
  bubble.x += bubble.vx * TICK_SECONDS;
  bubble.y += bubble.vy * TICK_SECONDS;
  bubble.vx += (bubble.x * outward + current.x) * TICK_SECONDS;
  bubble.vy += (bubble.y * outward + current.y - tuning.gravity) * TICK_SECONDS;
  if (!isKept(bubble)) emit(eventAt('burst', bubble, { colour: bubble.colour }));
}

function sink({ emit }: Play, pearl: Moving): void {
  if (pearl.y === SHELL.y && pearl.vy === 0) return;
  pearl.vx = (SHELL.x - pearl.x) * PEARL.homing;
  pearl.vy -= PEARL.sink * TICK_SECONDS;
  pearl.x += pearl.vx * TICK_SECONDS;
  pearl.y = clamp(pearl.y + pearl.vy * TICK_SECONDS, SHELL.y, LIMIT);
  if (pearl.y > SHELL.y) return;
  pearl.vx = pearl.vy = 0;
  emit(eventAt('pearl', pearl));
}
