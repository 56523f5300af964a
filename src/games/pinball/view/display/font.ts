// The display's letters, seven dots tall, and the double-size set that is made from them.

/** Rows of `#` for a lit dot. */
export type Sprite = readonly string[];
export type Font = ReadonlyMap<string, Sprite>;

const DRAWINGS: Readonly<Record<string, string>> = {
  ABCDEFGHIJKLM: `
    .###. ####. .###. ####. ##### ##### .###. #...# ### ....# #...# #.... #...#
    #...# #...# #...# #...# #.... #.... #...# #...# .#. ....# #..#. #.... ##.##
    #...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #.#.. #.... #.#.#
    ##### ####. #.... #...# ####. ####. #.### ##### .#. ....# ##... #.... #.#.#
    #...# #...# #.... #...# #.... #.... #...# #...# .#. #...# #.#.. #.... #...#
    #...# #...# #...# #...# #.... #.... #...# #...# .#. #...# #..#. #.... #...#
    #...# ####. .###. ####. ##### #.... .###. #...# ### .###. #...# ##### #...#`,
  NOPQRSTUVWXYZ: `
    #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
    ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
    ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
    #.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
    #..## #...# #.... #.#.# #.#.. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
    #..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
    #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####`,
  ".:'?/&": `
    . . # .###. ....# .##..
    . . # #...# ....# #..#.
    . # . ....# ...#. #.#..
    . . . ..##. ..#.. .#...
    . . . ..#.. .#... #.#.#
    . # . ..... #.... #..#.
    # . . ..#.. #.... .##.#`,
  '0123456789,!- +': `
    .###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###. .. # ... .. .....
    #...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...# .. # ... .. ..#..
    #...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# .. # ... .. ..#..
    #...# ..#.. ..##. .###. #..#. ....# ####. ..#.. .###. .#### .. # ### .. #####
    #...# ..#.. .#... ....# ##### ....# #...# ..#.. #...# ....# .. # ... .. ..#..
    #...# ..#.. #.... ....# ...#. #...# #...# ..#.. #...# ....# .# . ... .. ..#..
    .###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###. #. # ... .. .....`,
};

/** Reads drawings that stand side by side, with spaces between them. */
export function sprites(drawings: string): Sprite[] {
  const rows = drawings
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ''));
}

/** Twice the size. A step between two dots that meet at their corners is filled, to make a slope. */
function doubled(sprite: Sprite): Sprite {
  const isLit = (x: number, y: number): boolean => sprite[y]?.[x] === '#';
  return sprite.flatMap((row, y) =>
    [-1, 1].map((down) =>
      [...row]
        .flatMap((_, x) =>
          [-1, 1].map((right) => {
            const isStep = isLit(x + right, y) && isLit(x, y + down) && !isLit(x + right, y + down);
            return isLit(x, y) || isStep ? '#' : '.';
          }),
        )
        .join(''),
    ),
  );
}

/** As tall as the doubled letters, for words that are too long for those. */
function stretched(sprite: Sprite): Sprite {
  return sprite.flatMap((row) => {
    const bold = [...`${row}.`].map((dot, x) => (row[x - 1] === '#' ? '#' : dot)).join('');
    return [bold, bold];
  });
}

function restyled(font: Font, restyle: (sprite: Sprite) => Sprite): Font {
  return new Map([...font].map(([letter, sprite]) => [letter, restyle(sprite)]));
}

export const SMALL: Font = new Map(
  Object.entries(DRAWINGS).flatMap(([letters, drawings]) =>
    sprites(drawings).map((sprite, index) => [letters.charAt(index), sprite] as const),
  ),
);
export const LARGE = restyled(SMALL, doubled);
export const TALL = restyled(SMALL, stretched);
