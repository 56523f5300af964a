import { Speaker } from '../platform/audio/speaker';
import { loadKeyLabels, standardLabel, type KeyLabels } from '../platform/key-labels';
import { Save } from '../platform/save';
import { TimedInput } from '../platform/timed-input';
import { checkChoice, messageOf } from '../sim/checks';
import { readLook, type Look } from '../stage/look';
import { QUALITY_NAMES, type QualityName } from '../stage/quality';
import type { Stage } from '../stage/stage';
import { Flow, type Failure } from './flow';
import { Machines } from './machines';
import { MENU_SOUNDS } from './menu-sounds';
import { Notices } from './notices';

const NO_WEBGL: Failure = {
  title: 'Afterglow Arcade needs WebGL 2',
  advice:
    'This browser could not start it. Use a current Chrome, Edge, Firefox or Safari, and turn on ' +
    'graphics acceleration in its settings.',
};
const CONTEXT_LOST = 'The browser took the graphics away. Play can go on when they come back.';

/** Everything that lasts as long as the page, put together. */
export class Host {
  /** The menus set this, to hear when they have something new to show. */
  onChange: () => void = () => {};
  /** Each is called after every frame. */
  readonly frameListeners = new Set<() => void>();
  keyLabel: KeyLabels = standardLabel;
  isTunerOpen = false;
  /** Null until something has needed a picture. */
  stage: Stage | null = null;
  readonly input = new TimedInput();
  readonly notices = new Notices(() => this.onChange());
  readonly speaker = new Speaker(() => this.onChange());
  readonly save = new Save(
    () => localStorage,
    (message) => this.notices.add(message),
  );
  /** The stage reads it in every frame. */
  readonly look: Look = readLook(this.save.look);
  readonly flow: Flow;

  /** `quality` is the address's `?quality=`, unchecked. */
  constructor(canvas: HTMLCanvasElement, quality: string | null) {
    this.look.quality = this.readQuality(quality) ?? this.look.quality;
    // The stage draws into its own multisampled buffer, so the canvas needs neither.
    const context = canvas.getContext('webgl2', { antialias: false, depth: false, alpha: false });
    const loadStage = async (): Promise<Stage> => {
      const { createStage } = await import('../stage/stage');
      this.stage = await createStage(canvas, context as WebGL2RenderingContext, this.look);
      return this.stage;
    };
    const { input, save, speaker, notices } = this;
    const services = { input, save, speaker, onChange: () => this.onChange() };
    this.flow = new Flow(new Machines(loadStage), services, notices, context ? null : NO_WEBGL);
    speaker.setMuted(save.muted);
    void this.learnKeyLabels();

    // The page may be kept and shown again, so the run is ended and not only counted.
    window.addEventListener('pagehide', () => {
      const { visit } = this.flow;
      if (visit?.screen === 'playing' || visit?.screen === 'paused') visit.quit();
    });
    canvas.addEventListener('webglcontextlost', (event) => {
      // Without this the browser would not bring the context back.
      event.preventDefault();
      this.flow.visit?.pause();
      notices.add(CONTEXT_LOST);
    });
    canvas.addEventListener('webglcontextrestored', () => notices.dismiss(CONTEXT_LOST));
  }

  /** With the tuner open, the game is what the player has paused to look at, so no menu covers it. */
  get isHeldInLab(): boolean {
    const { visit } = this.flow;
    return visit?.screen === 'paused' && this.isTunerOpen && !visit.isConfirmingRestart;
  }

  /** Call when the save has been replaced. */
  applySave(): void {
    Object.assign(this.look, readLook(this.save.look));
    this.speaker.setMuted(this.save.muted);
    this.onChange();
  }

  /** Answers a press in a menu. */
  chime(): void {
    this.speaker.play(MENU_SOUNDS.move);
  }

  toggleMute(): void {
    this.save.setMuted(!this.save.muted);
    this.speaker.setMuted(this.save.muted);
    this.chime();
    this.onChange();
  }

  toggleTuner(): void {
    this.isTunerOpen = !this.isTunerOpen;
    this.chime();
    this.onChange();
  }

  /** Opens the tuner just before the end of the run. */
  rewind(): void {
    this.isTunerOpen = true;
    const { visit } = this.flow;
    visit?.lab.scrubToBefore(visit.run.ticks);
    this.chime();
  }

  private async learnKeyLabels(): Promise<void> {
    this.keyLabel = await loadKeyLabels();
    this.onChange();
  }

  private readQuality(quality: string | null): QualityName | null {
    try {
      return quality === null ? null : checkChoice('quality', quality, QUALITY_NAMES);
    } catch (error) {
      this.notices.add(messageOf(error));
      return null;
    }
  }
}
