// The name and the toys for a table whose file has none.
import { TAU, type Point } from '../../../../sim/math';
import { points, polar } from '../../../../render/modelling/outlines';
import { partsOf } from '../../rules/table/build';
import { CENTRE } from '../../view/dimensions';
import type { PartFields } from '../../view/extra-parts';
import { broken } from '../../view/lettering';
import type { SceneBuilder } from '../../view/scene-builder';
import { LOGO } from './cabinet-art';
import { CYAN, YELLOW } from './palette';
import { MEDALLION } from './toys/medallion';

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

export function* decorations(builder: SceneBuilder): Generator<PartFields> {
  const { table, layout } = builder;
  if (!partsOf(table, 'text').some(({ style, text }) => style === 'logo' || text === undefined))
    yield* logo(builder);
  if (partsOf(table, 'toy').length > 0) return;
  const centre = placesNear(CENTRE.y).find((at) => layout.isFree(at, MEDALLION.radius + 4));
  if (centre) {
    yield { kind: 'toy', model: 'medallion', ...centre };
    for (let number = 1; number <= PROGRESS_LAMPS; number++) {
      const at = polar(centre, MEDALLION.lampRadius, TAU / 4 - (number * TAU) / PROGRESS_LAMPS);
      const style =
        number < PROGRESS_LAMPS
          ? { colour: CYAN, label: String(number) }
          : { colour: YELLOW, label: '*' };
      yield { kind: 'insert', ...at, ...style, status: 'progress', number };
    }
  }
  // The cabinet's arch leaves these corners covered on every table.
  yield { kind: 'toy', model: 'planet', x: 0, y: 962 };
  yield { kind: 'toy', model: 'rocket', x: -240, y: 915 };
  yield { kind: 'toy', model: 'ufo', x: 236, y: 915, shows: table.saucers[0]?.id };
  for (const at of points(-160, 975, 160, 975, -258, 440, 231, 410))
    if (layout.isCovered(at) && layout.roomAt(at) > 11) yield { kind: 'toy', ...at };
}

function logo({ table, layout, playfield }: SceneBuilder): PartFields[] {
  const { name } = table.file;
  const lines = broken(name, Math.ceil(name.length / LETTERS_A_LINE));
  const width = Math.max(...lines.map((line) => playfield.textWidth(line.toUpperCase(), LOGO)));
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
