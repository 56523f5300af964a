import type { Signal } from '@preact/signals';
import type { Game } from '../games/contract/game';
import type { Save } from '../save/save';
import type { LoadedGame } from '../session/game-loader';
import type { GameSession } from '../session/game-session';
import { selectionFor } from '../session/selection';
import type { GameEvent } from '../sim/rules';

/** One game's place in the hall. */
export interface Bay {
  readonly game: Game;
  /** The one last played, and the one that the save remembers, which a program's run does not change. */
  stage: string | null;
  savedStage: string | null;
  /** The one that the save remembers, in case it has rules of its own. */
  mode?: string;
  /** Whether its code is here. */
  hasArrived: boolean;
  loaded: LoadedGame | null;
  readonly hasFailed: Signal<boolean>;
  /** Seconds since its screen came on. */
  poweredFor: number;
  /** Hears its game's events, for as long as the hall has that game. */
  listener: ((event: GameEvent) => void) | null;
}

export function isUpToDate({ loaded, stage }: Bay): boolean {
  return loaded !== null && (loaded.stage?.id ?? null) === stage;
}

/** `session` is the one that the player has just left. */
export function chooseStage(bay: Bay, save: Save, session?: GameSession): void {
  const { mode, stage: savedStage } = selectionFor(new URLSearchParams(), bay.game, save);
  const isPlayed = session?.loaded.game === bay.game && session.hasHadRun;
  const played = isPlayed && !session.next.isPractice ? session.options.stage : null;
  const stage = played ?? (savedStage === bay.savedStage ? bay.stage : savedStage);
  Object.assign(bay, {
    mode,
    stage,
    savedStage,
    hasArrived: bay.hasArrived && stage === bay.stage,
  });
}

/** It leads to the stage that the cabinet shows. */
export function linkOf({ game, stage, savedStage }: Bay): string {
  return `#/${game.id}${stage === savedStage ? '' : `?stage=${stage}`}`;
}
