import { DEGREE, sin } from './math';

/** Surface gravity, in m/s². */
export const WORLDS = { Moon: 1.62, Mars: 3.71, Earth: 9.81, Jupiter: 24.79 } as const;

/** The pull on a ball that slides down a slope of so many degrees, to two decimals. */
export function downSlope(gravity: number, slope: number): number {
  return Math.round(gravity * sin(slope * DEGREE) * 100) / 100;
}
