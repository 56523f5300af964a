// The cameras that a recording can be seen through: the game's own, and then the showcase's.
import { signal } from '@preact/signals';
import { isTurnedAt } from '../games/contract/controls';
import type { LoadedGame } from '../session/game-loader';
import { itemAt } from '../sim/data';

const CINEMATIC = { id: undefined, title: 'Cinematic' };
const PLAYERS = { id: undefined, title: 'Player' };
const MOVE_SECONDS = 7;
/** Camera moves are framed for a window of at least this aspect. */
const FRAMED_ASPECT = 1.4;

export class Cameras {
  /** As the picture was last drawn. */
  isTurned = false;
  private readonly all: readonly { id: string | undefined; title: string }[];
  private readonly index = signal(0);

  /** `usual` is the id of the one that the player plays with. A change here is not remembered. */
  constructor(
    private readonly loaded: LoadedGame,
    usual: string | undefined,
  ) {
    const { cameras = [PLAYERS] } = loaded.game.controls;
    const isFilmed = loaded.showcase.moves.length > 0;
    this.all = isFilmed ? [...cameras, CINEMATIC] : cameras;
    this.index.value = Math.max(
      0,
      this.all.findIndex(({ id }) => id === usual && id !== undefined),
    );
  }

  get title(): string {
    return itemAt(this.all, this.index.value).title;
  }

  next(): void {
    this.index.value = (this.index.value + 1) % this.all.length;
  }

  /** Updates the view. The moves follow the run's own `seconds`, so a moment always has the same picture. */
  place(seconds: number, isExact: boolean): void {
    const { game, presenter, renderer, showcase, cinematicCamera, view } = this.loaded;
    const { aspect } = renderer;
    const chosen = itemAt(this.all, this.index.value);
    const isCinematic = chosen === CINEMATIC;
    this.isTurned = !isCinematic && isTurnedAt(game.controls, aspect, this.isTurned);
    presenter.camera = chosen.id;
    presenter.update(0, isExact, this.isTurned);
    if (!isCinematic) return;
    const { moves } = showcase;
    const turn = seconds / MOVE_SECONDS;
    const move = itemAt(moves, Math.floor(turn) % moves.length);
    const { isMotionReduced } = view.rig;
    const shot = isMotionReduced ? { ...move, follows: undefined } : move;
    const focus = isMotionReduced ? move.at : showcase.focus(presenter.run.state);
    const progress = isMotionReduced ? 0.5 : turn % 1;
    cinematicCamera.place(shot, progress, focus, seconds, aspect, FRAMED_ASPECT / aspect);
  }
}
