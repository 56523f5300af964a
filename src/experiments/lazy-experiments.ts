// The experiments' one route. All of this is fetched when it is first followed.
import type { GameLoader, LoadedGame } from '../session/game-loader';
import { splitLink } from '../session/links';
import type { Screen } from '../ui/screen';
import type { Services } from '../ui/services';
import './experiments.css';
import { readExperimentLink } from './links';
import { listScreen } from './list/screen';
import { readCourse } from './rules/catalogue';
import { Experiment, stageOf } from './rules/experiment';

export interface Arrival {
  /** What was wrong with the link. */
  problems: string[];
  /** Call once the old screen has let go of the picture. `stay` aborts when the player leaves. */
  open(stay: AbortSignal, openInLab: (loaded: LoadedGame) => void): Screen;
}

/** Loads what a link names: one experiment, or else the list. `from` is the address before it. */
export async function loadExperiments(
  { query, from }: { query: URLSearchParams; from: string | null },
  services: Services,
  loader: GameLoader,
  signal: AbortSignal,
): Promise<Arrival> {
  const course = readCourse();
  const { entry, problems } = readExperimentLink(query, course);
  if (!entry) {
    const last = readExperimentLink(splitLink(from ?? '').query, course).entry;
    return { problems, open: (stay) => listScreen(services, course, last, stay) };
  }
  // Before the game: loading that may dispose of the view that is still on screen.
  const { playScreen } = await import('./play/screen');
  const { mode } = entry.file.moment;
  const loaded = await loader.load(entry.game, signal, { mode, stage: await stageOf(entry) });
  const experiment = new Experiment(entry, loaded.rules);
  return {
    problems,
    open: (_, openInLab) => playScreen(services, course, experiment, loaded, openInLab),
  };
}
