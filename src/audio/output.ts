import { signal } from '@preact/signals';
import { optional } from '../platform/optional';
import { Mixer } from './mixer';

/** Only Safari has the Audio Session API, so TypeScript does not describe it. */
type SessionNavigator = Navigator & { audioSession: { type: 'playback' | 'ambient' } };

/** Older iPhones count only the last of these as a gesture. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

/** The browser's audio, kept running while the page is shown. It throws where there is none. */
export class AudioOutput {
  readonly context = new AudioContext();
  readonly mixer = new Mixer(this.context);
  private readonly state = signal(this.context.state);

  constructor() {
    const { context } = this;
    context.addEventListener('statechange', () => (this.state.value = context.state));
    // Browsers allow sound only after a gesture, and may take it away again at any time.
    for (const gesture of GESTURES)
      window.addEventListener(gesture, () => this.wake(), { capture: true });
    // An iPhone may never resume a context that it has had to interrupt itself.
    document.addEventListener('visibilitychange', () => {
      void optional(() => (document.hidden ? context.suspend() : context.resume()));
    });
  }

  get isRunning(): boolean {
    return this.state.value === 'running';
  }

  setMuted(isMuted: boolean): void {
    this.mixer.setMuted(isMuted);
    // `playback` is heard through an iPhone's silent switch. `ambient` lets other apps' sound play.
    const type = isMuted ? 'ambient' : 'playback';
    optional(() => ((navigator as SessionNavigator).audioSession.type = type));
  }

  wake(): void {
    if (!this.isRunning) void optional(() => this.context.resume());
  }
}
