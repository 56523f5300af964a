import type { Control } from '../games/contract/controls';
import { Speaker } from '../audio/speaker';
import { enterFullscreen, leaveFullscreen } from '../platform/display';
import { loadKeyLabels, standardLabel, type KeyLabels } from '../input/key-labels';
import { readPreferences, type Preferences } from '../save/preferences';
import { Save } from '../save/save';
import { TimedInput } from '../input/timed-input';
import { checkChoice, messageOf } from '../sim/checks';
import {
  isMotionReduced,
  LESS_MOTION,
  readGraphics,
  type GraphicsSettings,
} from '../render/graphics-settings';
import { QUALITY_NAMES, type QualityName } from '../render/pipeline/quality';
import type { Renderer } from '../render/renderer';
import { Bindings, nativeDevice, type Device } from '../input/bindings';
import { TouchInput } from '../input/touch';
import { Router, type Failure } from './router';
import { Gamepads } from '../input/gamepads';
import { GameLoader, type LoadedGame } from '../session/game-loader';
import { MENU_SOUNDS } from '../audio/menu-sounds';
import { Notices } from '../ui/notices';
import { Remapping } from '../input/remapping';
import { RedrawTimer } from './redraw-timer';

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
  isLabOpen = false;
  /** The one that was used last, which the prompts are for. The mouse counts with the keys. */
  device: Device | 'touch' = nativeDevice();
  /** Null until something has needed a picture. */
  renderer: Renderer | null = null;
  readonly input = new TimedInput();
  readonly notices = new Notices(() => this.onChange());
  readonly speaker = new Speaker(() => this.onChange());
  readonly save = new Save(
    () => localStorage,
    (message) => this.notices.add(message),
  );
  /** The renderer reads it in every frame. */
  readonly graphics: GraphicsSettings = readGraphics(this.save.look);
  readonly bindings = new Bindings(this.save);
  readonly remapping = new Remapping(
    this.bindings,
    (code) => this.keyLabel(code),
    () => this.onChange(),
  );
  readonly gamepads = new Gamepads(this);
  readonly fingers: TouchInput;
  readonly router: Router;
  readonly redrawTimer: RedrawTimer;
  private readonly lessMotion = matchMedia(LESS_MOTION);
  /** The lab may have set another since. */
  private appliedSpeed = 1;
  /** The address's, which outranks the saved one. */
  private readonly fixedQuality: QualityName | null;

  /** `quality` is the address's `?quality=`, unchecked. */
  constructor(canvas: HTMLCanvasElement, quality: string | null) {
    this.redrawTimer = new RedrawTimer(canvas);
    this.fixedQuality = this.readQuality(quality);
    this.graphics.quality = this.fixedQuality ?? this.graphics.quality;
    // The renderer draws into its own multisampled buffer, so the canvas needs neither.
    const context = canvas.getContext('webgl2', { antialias: false, depth: false, alpha: false });
    const loadRenderer = async (): Promise<Renderer> => {
      const { createRenderer } = await import('../render/renderer');
      this.renderer = await createRenderer(
        canvas,
        context as WebGL2RenderingContext,
        this.graphics,
      );
      return this.renderer;
    };
    const { input, save, speaker, notices } = this;
    const onPlay = (): void => void (this.preferences.fullscreen && enterFullscreen());
    const isContextLost = (): boolean => Boolean(context?.isContextLost());
    const services = {
      input,
      save,
      speaker,
      onPlay,
      isContextLost,
      onChange: () => this.onChange(),
    };
    const loader = new GameLoader(loadRenderer, (loaded, size) => this.feelShake(loaded, size));
    this.router = new Router(loader, services, notices, context ? null : NO_WEBGL);
    this.fingers = new TouchInput(this, canvas);
    this.applySettings();
    this.lessMotion.addEventListener('change', () => this.applySettings());
    document.addEventListener(
      'fullscreenchange',
      () => document.fullscreenElement || this.router.session?.pause(),
    );
    void this.learnKeyLabels();

    // The page may be kept and shown again, so the run is ended and not only counted.
    window.addEventListener('pagehide', () => {
      const session = this.router.liveSession;
      if (session?.screen === 'playing' || session?.screen === 'paused') session.quit();
    });
    window.addEventListener('storage', () => {
      save.refresh();
      this.applySave();
    });
    canvas.addEventListener('webglcontextlost', (event) => {
      // Without this the browser would not bring the context back.
      event.preventDefault();
      this.router.session?.pause();
      notices.add(CONTEXT_LOST);
    });
    canvas.addEventListener('webglcontextrestored', () => notices.dismiss(CONTEXT_LOST));
  }

  get preferences(): Preferences {
    return readPreferences(this.save.preferences);
  }

  /** What keys and buttons may hold now. */
  get actions(): readonly Control[] {
    const { controlled } = this.router;
    return controlled ? this.bindings.actions(controlled.game, controlled.mode) : [];
  }

  /** With the lab open, the game is what the player has paused to look at, so no menu covers it. */
  get isHeldInLab(): boolean {
    const { session } = this.router;
    return session?.screen === 'paused' && this.isLabOpen && !session.isConfirmingRestart;
  }

  /** Call when the save has been replaced. */
  applySave(): void {
    Object.assign(this.graphics, readGraphics(this.save.look));
    this.graphics.quality = this.fixedQuality ?? this.graphics.quality;
    this.applySettings();
  }

  use(device: Host['device']): void {
    if (device === this.device) return;
    this.device = device;
    this.applySettings();
  }

  /** Each change answers with a sample of what it does. */
  prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
    this.save.setPreference(name, value);
    this.applySettings();
    if (name === 'fullscreen') void (value ? enterFullscreen() : leaveFullscreen());
    if (name === 'rumble') this.gamepads.shake(1);
    if (name === 'music') this.speaker.playAsMusic(MENU_SOUNDS.start);
    else this.chime();
  }

  setGraphics<Name extends keyof GraphicsSettings>(
    name: Name,
    value: GraphicsSettings[Name],
  ): void {
    this.graphics[name] = value;
    this.save.setGraphics(name, value);
    this.applySettings();
    this.chime();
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

  toggleLab(): void {
    this.isLabOpen = !this.isLabOpen;
    this.chime();
    this.onChange();
  }

  /** Opens the lab just before the end of the run. */
  rewind(): void {
    this.isLabOpen = true;
    const { session } = this.router;
    session?.lab.scrubToBefore(session.run.ticks);
    this.chime();
  }

  private applySettings(): void {
    const { dataset } = document.documentElement;
    const { music, effects, speed } = this.preferences;
    if (speed !== this.appliedSpeed) this.router.liveSession?.lab.setSpeed(speed);
    this.appliedSpeed = speed;
    this.speaker.setMuted(this.save.muted);
    this.speaker.setVolumes(music, effects);
    dataset.device = this.device;
    dataset.motion = isMotionReduced(this.graphics, this.lessMotion) ? 'reduced' : 'full';
    this.onChange();
  }

  /** Only a person's own run rumbles. */
  private feelShake(loaded: LoadedGame, size: number): void {
    const { session } = this.router;
    if (session?.loaded === loaded && session.screen === 'playing' && !session.run.skill)
      this.gamepads.shake(size);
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
