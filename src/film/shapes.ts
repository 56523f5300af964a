export interface Size {
  width: number;
  height: number;
}

/** film.css gives the canvas the same aspects. */
export const SHAPES = {
  wide: { label: 'Wide', aspect: 16 / 9 },
  square: { label: 'Square', aspect: 1 },
  upright: { label: 'Upright', aspect: 9 / 16 },
};

/** Both sides are even, as video encoders need them. */
export function sizeOf(aspect: number, longSide: number): Size {
  const even = (pixels: number): number => Math.max(2, 2 * Math.round(pixels / 2));
  return {
    width: even(longSide * Math.min(1, aspect)),
    height: even(longSide / Math.max(1, aspect)),
  };
}

export function formatSize({ width, height }: Size): string {
  return `${width} × ${height}`;
}
