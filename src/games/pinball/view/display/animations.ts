// What a theme gives the display. An animation draws the frame that comes `seconds` after its start.
import type { EventType } from '../../rules/events';
import type { Moment } from '../moment';
import { COLUMNS, type Dots } from './dots';
import { sprites } from './font';

export type Animation = (dots: Dots, seconds: number, moment: Moment) => void;

/** `cheer` is for a feat, `climax` for the greatest, and `rush` for whatever is quick. */
export type Occasion =
  'title' | 'mission' | 'lock' | 'multiball' | 'cheer' | 'climax' | 'rush' | 'launch' | 'danger';

export interface DisplayTheme {
  /** Of a lit dot, as red, green and blue that may pass 1. */
  colour?: readonly [number, number, number];
  animations: Record<Occasion, Animation>;
  /** These take the place of an event's usual animation and headline. */
  events?: Partial<Record<EventType, { animation?: Animation; headline?: string }>>;
  /** Beside the score. */
  idle?: Animation;
}

/** Animations play above the bottom line. */
export const HEIGHT = 24;
export const CENTRE = { x: COLUMNS / 2, y: HEIGHT / 2 };
export const GOLDEN = 0.618;
export const [BALL = []] = sprites(`
  ...###...
  .#######.
  .#..####.
  ##.######
  #########
  #########
  .#######.
  .#######.
  ...###...`);

export function fraction(value: number): number {
  return value - Math.floor(value);
}

export const hazard: Animation = (dots, seconds) => {
  for (let y = 0; y < HEIGHT - 1; y++) {
    for (let x = 0; x < 22; x++) {
      const level = fraction((x + y) / 12 - seconds * 1.5) < 0.5 ? 0.65 : 0;
      dots.dot(x, y, level);
      dots.dot(COLUMNS - 1 - x, y, level);
    }
  }
};
