import type { LoadedGame } from '../session/game-loader';

/** Fetches and builds a stage when its turn is near. */
export type StageLoader = () => Promise<LoadedGame>;

/** One turn in the tour. */
export interface Entry {
  load: StageLoader;
  /** Which of its scenes. */
  place: number;
}

/** Each game's first scene in turn. Further scenes and stages are spread between them. */
export function playlistOf(games: readonly LoadedGame[], stages: readonly StageLoader[]): Entry[] {
  const entries = games.map((loaded) =>
    loaded.showcase.scenes.map((_, place) => ({ load: async () => loaded, place })),
  );
  const further = stages
    .map((load) => ({ load, place: 0 }))
    .toSpliced(Math.floor(stages.length / 2), 0, ...entries.flatMap((own) => own.slice(1)));
  const slotOf = (index: number): number =>
    Math.ceil(((index + 1) * games.length) / (further.length + 1));
  return entries.flatMap((own, slot) => [
    ...own.slice(0, 1),
    ...further.filter((_, index) => slotOf(index) === slot + 1),
  ]);
}
