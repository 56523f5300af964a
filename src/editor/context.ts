import type { EditorKit, StageEditor } from '../games/contract/editor';
import type { Game } from '../games/contract/game';
import { download } from '../platform/files';
import type { StageLibrary } from '../save/stage-library';
import type { Workspace } from './workspace';

/** What the host's parts of the editor are made from. */
export interface EditorContext {
  game: Game;
  kit: EditorKit;
  editor: StageEditor;
  library: StageLibrary;
  workspace: Workspace;
  /** Starts a trial of the stage as it stands. */
  play(): void;
}

export function nameOf({ name }: { name?: unknown }): string {
  return typeof name === 'string' ? name : 'Untitled';
}

/** Returns what to tell the player. */
export function exportStage({ game, kit }: EditorContext, source: object): string {
  const words = nameOf(source)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [game.id];
  return download({ fileName: `${words.join('-')}.json`, text: kit.fileText(source) });
}
