import { signal } from '@preact/signals';
import { MENU_SOUNDS } from '../audio/menu-sounds';
import type { Speaker } from '../audio/speaker';
import type { Save } from '../save/save';
import type { LoadedGame } from './game-loader';

/** The player's choice among a game's cameras, which is remembered. */
export class CameraChoice {
  private readonly id = signal<string>();

  constructor(
    private readonly loaded: LoadedGame,
    private readonly services: { save: Save; speaker: Pick<Speaker, 'play'> },
  ) {
    loaded.presenter.camera = this.id.value = services.save.camera(loaded.game.id);
  }

  /** Undefined in a game with one camera. A stored id that the game lacks means its first. */
  get chosen(): { id: string; title: string } | undefined {
    const { cameras } = this.loaded.game.controls;
    return cameras?.find(({ id }) => id === this.id.value) ?? cameras?.[0];
  }

  next(): void {
    const { game, presenter } = this.loaded;
    const { cameras = [] } = game.controls;
    const index = cameras.findIndex((camera) => camera === this.chosen);
    const camera = cameras[(index + 1) % cameras.length];
    if (!camera) return;
    presenter.camera = this.id.value = camera.id;
    this.services.save.setCamera(game.id, camera.id);
    this.services.speaker.play(MENU_SOUNDS.move);
  }
}
