import type { VNode } from 'preact';
import type { GameSession } from '../../../session/game-session';
import type { Selection } from '../../../session/records';
import type { Screen } from '../../screen';
import type { Services } from '../../services';

/** The lab, as a game's screens use it. */
export interface LabAttachment {
  /** Whether it draws on the present tick, so that the picture must not be between two. */
  readonly needsExactPicture: boolean;
  advance(seconds: number): void;
  /** Over the game's picture. */
  draw(): void;
  render(isLocked: boolean): VNode;
  leave(): void;
}

/** The hall's camera on its way into a cabinet. */
export interface Flight {
  readonly hasLanded: boolean;
  advance(seconds: number): void;
  draw(): void;
  land(): void;
}

/** What a contest shows in place of a game's usual parts. */
export interface CustomParts {
  title(context: GameContext): Screen;
  /** Beside the HUD's own. */
  figures(): VNode;
  /** These three are for the results. */
  medal(): VNode;
  share(): VNode;
  medalScores: readonly number[];
}

export type FilmKind = 'photo' | 'clip';

/** What each of a game's screens is made from. */
export interface GameContext {
  readonly session: GameSession;
  readonly services: Services;
  readonly lab: LabAttachment;
  readonly flight: Flight | null;
  readonly custom?: CustomParts;
  /** Goes back to the editor, from a trial of its stage. */
  readonly edit?: () => void;
  /** Shows a screen in place of the usual one, until the run's status changes. Null picks the usual one again. */
  open(screen: Screen | null): void;
  /** Fetches photo mode or the clip screen, and opens it. */
  film(context: GameContext, kind: FilmKind): void;
  /** Leaves this session for the title of another stage, and calls `then` with that one's context. */
  loadStage(selection: Selection, then: (context: GameContext) => void): void;
}
