import type { PartView } from './part-view';

/** A medallion is paint that lamps may lie on, so only its picture is kept clear. */
const RADII = {
  medallion: 58,
  flasher: 14,
  planet: 20,
  rocket: 24,
  ufo: 10,
  wheel: 30,
  carousel: 36,
  crucible: 40,
  gear: 24,
  gauge: 16,
};

export const TOY: PartView<'toy'> = {
  footprints: (toy) => [{ role: 'print', line: [toy], radius: RADII[toy.model] }],
  build: (builder, toy, theme) => theme.toys[toy.model]?.(builder, toy, theme),
};
