// Photo mode and clips. This is fetched when one of them is first opened.
import { chime } from '../audio/menu-sounds';
import type { FilmKind, GameContext } from '../ui/screens/game/context';
import { gameScreen } from '../ui/screens/game/game-screen';
import { footageOfHistory } from './clip/footage';
import { clipScreen } from './clip/screen';
import { photoScreen } from './photo/screen';
import './film.css';

export { footageOfRecording } from './clip/footage';
export { clipScreen, photoScreen };

/** Over a game's pause or its results, unless the player has moved on while this was fetched. */
export function openFilm(context: GameContext, kind: FilmKind): void {
  const { session, services } = context;
  const { loaded, history, phase, isTurned } = session;
  if (!history || session.hasLeft.value || phase !== (kind === 'photo' ? 'paused' : 'over')) return;
  const subject = { loaded, under: gameScreen(context, {}), close: () => context.open(null) };
  chime(services.speaker);
  context.open(
    kind === 'photo'
      ? photoScreen(services, { ...subject, isTurned })
      : clipScreen(services, { ...subject, footage: footageOfHistory(loaded, history) }),
  );
}
