// Colour schemes, which paint every part by the side of the table that it is on.
import type { Kind } from '../../rules/table/schema';
import { centreOfParts } from './geometry';
import { withValue, type TableSource } from './source';

/** For the left, the middle and the right. */
export type Scheme = readonly [string, string, string];

export const SCHEMES: Readonly<Record<string, Scheme>> = {
  Neon: ['#22d3ff', '#ffe14a', '#ff2d95'],
  Ember: ['#ff6a14', '#ffc24a', '#ff2c08'],
  Jungle: ['#4dff9a', '#ffe14a', '#14b8a0'],
  Ice: ['#9ce8ff', '#ffffff', '#4a7cff'],
  Royal: ['#a05cff', '#ffc24a', '#ff3d6e'],
};

/** Steel and lettering keep their own. */
const UNPAINTED: readonly Kind[] = ['wall', 'rubber', 'gate', 'text'];
/** A part that is this near the centre line is on neither side. */
const MIDDLE = 20;

/** With no scheme, the parts take the theme's colours again. */
export function withScheme(source: TableSource, scheme?: Scheme): TableSource {
  const parts = source.parts.map((part) => {
    if (UNPAINTED.includes(part.kind)) return part;
    const { x } = centreOfParts([part]);
    return withValue(part, ['colour'], scheme?.[x < -MIDDLE ? 0 : x > MIDDLE ? 2 : 1]);
  });
  return { ...source, parts };
}
