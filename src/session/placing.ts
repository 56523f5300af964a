// Moving the bodies of a session's run by hand. Each function throws why it could not.
import type { Motion } from '../sim/movable';
import type { GameSession } from './game-session';

function byHand<Result>(session: GameSession, change: () => Result): Result {
  if (!session.isInProgress)
    throw new Error('Bodies can be moved only while a run is in progress.');
  const result = change();
  session.ranking.unrank('placed');
  session.picture.letEase();
  return result;
}

export function place(session: GameSession, id: string, motion: Motion): void {
  byHand(session, () => session.run.place(id, motion));
}

/** Returns the new body's id. */
export function addBody(session: GameSession, kind: string, motion: Motion): string {
  return byHand(session, () => session.run.add(kind, motion));
}
