import { chime } from '../audio/menu-sounds';
import { titleOf, type LoadedGame } from '../session/game-loader';
import type { Screen } from '../ui/screen';
import type { Services } from '../ui/services';

/** What is photographed or filmed. */
export interface Subject {
  loaded: LoadedGame;
  /** The screen that waits meanwhile. Its run stays the one that `arcade.status()` reports. */
  under?: Screen;
  /** Brings that screen back. */
  close(): void;
}

/** What the photo and clip screens have in common. */
export function overSubject({ loaded, under }: Subject): Partial<Screen> {
  return {
    title: under?.title ?? titleOf(loaded),
    loaded,
    hasRun: true,
    session: under?.session,
    watched: under?.watched,
    suspend: () => under?.suspend?.(),
    leave: (isKept) => under?.leave?.(isKept),
  };
}

export function goBack({ speaker }: Services, subject: Subject): void {
  chime(speaker);
  subject.close();
}
