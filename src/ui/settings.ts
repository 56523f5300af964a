import { computed, effect, signal, type Signal } from '@preact/signals';
import { MENU_SOUNDS } from '../audio/menu-sounds';
import type { Speaker } from '../audio/speaker';
import {
  isMotionReduced,
  LESS_MOTION,
  readGraphics,
  type GraphicsSettings,
} from '../render/graphics-settings';
import type { QualityName } from '../render/pipeline/quality';
import { readPreferences } from '../save/preferences';
import type { Save } from '../save/save';

/** The player's settings. It keeps the speaker and the page in step with them. */
export class Settings {
  readonly preferences = computed(() => readPreferences(this.save.preferences));
  readonly speed = computed(() => this.preferences.value.speed);
  /** It is ahead of the save while a slider is dragged. */
  readonly graphics: Signal<GraphicsSettings>;

  /** `fixedQuality` is the address's, which outranks the saved one. */
  constructor(
    private readonly save: Save,
    private readonly speaker: Speaker,
    private readonly fixedQuality: QualityName | null,
  ) {
    this.graphics = signal(this.savedGraphics());
    computed(() => save.muted).subscribe((isMuted) => speaker.setMuted(isMuted));
    this.preferences.subscribe(({ music, effects }) => speaker.setVolumes(music, effects));

    const lessMotion = matchMedia(LESS_MOTION);
    const markMotion = (): void => {
      const isReduced = isMotionReduced(this.graphics.value, lessMotion);
      document.documentElement.dataset.motion = isReduced ? 'reduced' : 'full';
    };
    effect(markMotion);
    lessMotion.addEventListener('change', markMotion);
    window.addEventListener('storage', () => this.reload());
  }

  /** Call when the save has been replaced, here or in another tab. */
  reload(): void {
    this.save.refresh();
    this.graphics.value = this.savedGraphics();
  }

  previewGraphics(changes: Partial<GraphicsSettings>): void {
    this.graphics.value = { ...this.graphics.value, ...changes };
  }

  setGraphics(changes: Partial<GraphicsSettings>): void {
    this.previewGraphics(changes);
    for (const [name, value] of Object.entries(changes)) this.save.setGraphics(name, value);
  }

  toggleMute(): void {
    this.save.setMuted(!this.save.muted);
    this.speaker.play(MENU_SOUNDS.move);
  }

  private savedGraphics(): GraphicsSettings {
    const saved = readGraphics(this.save.graphics);
    return { ...saved, quality: this.fixedQuality ?? saved.quality };
  }
}
