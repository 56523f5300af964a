// What themes add to a table whose file has no name on it, or no toys.
import { TAU, type Point } from '../../../sim/math';
import type { Lettering } from '../../../render/modelling/canvas-painter';
import { polar } from '../../../render/modelling/outlines';
import { partsOf } from '../rules/table/build';
import { CENTRE } from './dimensions';
import type { PartFields } from './extra-parts';
import { broken } from './lettering';
import type { SceneBuilder } from './scene-builder';

const LOGO_SIZES = [44, 36, 28, 22, 16, 12, 9, 6];
const LOGO_Y = 262;
const LETTERS_A_LINE = 14;
const PROGRESS_LAMPS = 10;

/** Up the middle of the table, nearest first. */
function placesNear(y: number): Point[] {
  const heights = Array.from({ length: 70 }, (_, step) => 202 + 10 * step);
  return heights
    .sort((a, b) => Math.abs(a - y) - Math.abs(b - y))
    .map((height) => ({ x: 0, y: height }));
}

/** A medallion in a ring of progress lamps, if there is room. */
export function* progressRing(
  { layout, palette }: SceneBuilder,
  { radius, lampRadius }: { radius: number; lampRadius: number },
): Generator<PartFields> {
  const centre = placesNear(CENTRE.y).find((at) => layout.isFree(at, radius + 4));
  if (!centre) return;
  yield { kind: 'toy', model: 'medallion', ...centre };
  for (let number = 1; number <= PROGRESS_LAMPS; number++) {
    const at = polar(centre, lampRadius, TAU / 4 - (number * TAU) / PROGRESS_LAMPS);
    const style =
      number < PROGRESS_LAMPS
        ? { colour: palette.left, label: String(number) }
        : { colour: palette.prize, label: '*' };
    yield { kind: 'insert', ...at, ...style, status: 'progress', number };
  }
}

/** Flashers at those of the places that are on a plastic. */
export function* flashersAt(
  { layout }: SceneBuilder,
  places: readonly Point[],
): Generator<PartFields> {
  for (const at of places)
    if (layout.isCovered(at) && layout.roomAt(at) > 11) yield { kind: 'toy', ...at };
}

/** The table's name, as large as fits, unless the file has it already. */
export function logo(
  { table, layout, playfield }: SceneBuilder,
  lettering: Lettering,
): PartFields[] {
  if (partsOf(table, 'text').some(({ style, text }) => style === 'logo' || text === undefined))
    return [];
  const { name } = table.file;
  const lines = broken(name, Math.ceil(name.length / LETTERS_A_LINE));
  const width = Math.max(
    ...lines.map((line) => playfield.textWidth(line.toUpperCase(), lettering)),
  );
  for (const size of LOGO_SIZES) {
    const half = ((width + 0.3) * size) / 2;
    const heightOf = (line: number): number => ((lines.length - 1) / 2 - line) * 1.3 * size;
    const across = Array.from({ length: 21 }, (_, step) => half * (step / 10 - 1));
    const fits = ({ y }: Point): boolean =>
      lines.every((_, line) =>
        across.every((x) => layout.isFree({ x, y: y + heightOf(line) }, 0.55 * size)),
      );
    // A large one is not worth moving far for.
    const at = placesNear(LOGO_Y)
      .slice(0, size > 12 ? 14 : undefined)
      .find(fits);
    if (!at) continue;
    return lines.map((words, line) => {
      // Capitals can be longer than a file's text may be.
      const text = words.toUpperCase().length > words.length ? words : words.toUpperCase();
      // The logo's outlines would swallow small letters.
      return {
        kind: 'text',
        style: size > 20 ? 'logo' : 'bold',
        size,
        x: at.x,
        y: at.y + heightOf(line),
        text,
      };
    });
  }
  return [];
}
