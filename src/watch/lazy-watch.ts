// The route `#/watch`. All of this is fetched when it is first followed.
import type { ReadonlySignal } from '@preact/signals';
import type { GameLoader } from '../session/game-loader';
import { splitLink } from '../session/links';
import { messageOf } from '../sim/checks';
import type { Screen } from '../ui/screen';
import type { Services } from '../ui/services';
import { replayWithProgress, type Journey } from './checking';
import { openScreen } from './open-screen';
import { readSource, sourceOf, type Replayed } from './replayed';
import { watchingScreens, type Ways } from './screen';
import './watch.css';

/** Call once the old screen has let go of the picture. */
export type Arrival = (
  ways: Pick<Ways, 'takeOver' | 'findContest'>,
) => Screen | ReadonlySignal<Screen>;

/** `from` is the address before the link. */
export async function loadWatching(
  { query, from }: { query: URLSearchParams; from: string | null },
  services: Services,
  loader: GameLoader,
  journey: Journey,
): Promise<Arrival> {
  const { signal } = journey;
  const back = from && splitLink(from).page !== 'watch' ? from : '#/';
  const source = sourceOf(query);
  if (!source) return () => openScreen(services, back, signal);
  let replayed: Replayed;
  try {
    replayed = await replayWithProgress(await readSource(source), journey, back);
  } catch (error) {
    return () => openScreen(services, back, signal, messageOf(error));
  }
  const { mode } = replayed.run.setup;
  const loaded = await loader.load(replayed.game, signal, { mode, stage: replayed.field });
  return (ways) => watchingScreens(services, replayed, loaded, { source, back, ...ways });
}
