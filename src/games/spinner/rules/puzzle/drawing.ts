// Reads a blob that is drawn as text. Marks stand two characters apart, and each row is set one
// character off the last, as the cells of the grid are.
import { describe } from '../../../../sim/checks';
import { NO_COLOUR, type Bubble, type BubbleType } from '../bubbles';

/** Red, yellow, blue, green, purple and white, in the order of their numbers. A capital is in ice. */
export const COLOUR_MARKS = 'rybgpw';
const TYPE_MARKS: Readonly<Record<string, BubbleType>> = {
  '#': 'stone',
  '*': 'bomb',
  '?': 'wild',
  '&': 'creature',
  o: 'pearl',
};
const HUB_MARK = '@';
const GAPS = ' .';

function bubbleFor(mark: string): Pick<Bubble, 'colour' | 'type'> | undefined {
  const colour = COLOUR_MARKS.indexOf(mark.toLowerCase());
  if (colour >= 0) return { colour, type: COLOUR_MARKS.includes(mark) ? 'plain' : 'ice' };
  const type = TYPE_MARKS[mark];
  return type && { colour: NO_COLOUR, type };
}

/** Ids count up from `firstId`, in reading order. Throws an error that names the place of a fault. */
export function readDrawing(rows: readonly string[], firstId: number): Bubble[] {
  const marks = rows
    .flatMap((text, line) => [...text].map((mark, place) => ({ mark, line, place })))
    .filter(({ mark }) => !GAPS.includes(mark));
  const [hub, ...otherHubs] = marks.filter(({ mark }) => mark === HUB_MARK);
  if (!hub || otherHubs.length > 0) throw new Error(`A blob needs exactly one hub, "${HUB_MARK}".`);
  return marks
    .filter((each) => each !== hub)
    .map(({ mark, line, place }, index) => {
      const row = hub.line - line;
      const column = (place - hub.place - row) / 2;
      const bubble = bubbleFor(mark);
      if (bubble && Number.isInteger(column))
        return { id: firstId + index, ...bubble, column, row };
      const fault = bubble ? 'is between two cells' : 'is not a bubble';
      throw new Error(`${describe(mark)} in row ${line + 1}, at character ${place + 1}, ${fault}.`);
    });
}

export function readQueue(queue: string): number[] {
  return [...queue.replaceAll(' ', '')].map((mark) => {
    if (COLOUR_MARKS.includes(mark)) return COLOUR_MARKS.indexOf(mark);
    throw new Error(`The queue has ${describe(mark)}, which is none of "${COLOUR_MARKS}".`);
  });
}
