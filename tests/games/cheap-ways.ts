// Ways to play without looking. Each sets a run's input before a tick.
import { holdWay, WAYS } from '../../src/sim/compass';
import { hold } from '../../src/sim/input';

const CLOCKWISE = WAYS.toSorted((a, b) => Math.atan2(a.x, a.y) - Math.atan2(b.x, b.y));

export function holding(way) {
  return ({ input }) => holdWay(input, way);
}

/** On a board that wraps, a stick finds lines that keys cannot. */
export function tilting(degrees) {
  const angle = (degrees * Math.PI) / 180;
  return ({ input }) => Object.assign(input.stick, { x: Math.cos(angle), y: Math.sin(angle) });
}

export function toAndFro(way, seconds) {
  return (run) => {
    const sign = Math.floor(run.seconds / seconds + 0.5) % 2 ? -1 : 1;
    holdWay(run.input, { x: way.x * sign, y: way.y * sign });
  };
}

/** One lap takes `seconds`. */
export function circling(seconds) {
  return (run) => holdWay(run.input, CLOCKWISE[Math.floor((8 * run.seconds) / seconds) % 8]);
}

/** Down for `share` of every `seconds`. */
export function mashing(action, seconds, share = 0.5) {
  return (run) => hold(run.input, action, (run.seconds / seconds) % 1 < share);
}

export function together(...ways) {
  return (run) => ways.forEach((way) => way(run));
}
