import type { LoadedGame } from './game-loader';
import { MENU_SOUNDS } from '../audio/menu-sounds';
import type { Services } from './game-session';

/** The player's choice among a game's cameras, which is remembered. */
export class Cameras {
  constructor(
    private readonly loaded: LoadedGame,
    private readonly services: Pick<Services, 'save' | 'speaker' | 'onChange'>,
  ) {
    loaded.presenter.camera = services.save.camera(loaded.game.id);
  }

  /** Undefined in a game with one camera. A stored id that the game lacks means its first. */
  get chosen(): { id: string; title: string } | undefined {
    const { cameras } = this.loaded.game.controls;
    return cameras?.find(({ id }) => id === this.loaded.presenter.camera) ?? cameras?.[0];
  }

  next(): void {
    const { game, presenter } = this.loaded;
    const { cameras = [] } = game.controls;
    const index = cameras.findIndex((camera) => camera === this.chosen);
    const camera = cameras[(index + 1) % cameras.length];
    if (!camera) return;
    presenter.camera = camera.id;
    this.services.save.setCamera(game.id, camera.id);
    this.services.speaker.play(MENU_SOUNDS.move);
    this.services.onChange();
  }
}
