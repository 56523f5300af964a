import { signal } from '@preact/signals';
import { Mixer } from './mixer';
import { stepSeconds, voicesAt, type Tune } from './music';
import type { Cue, Hum } from './voices';

/** Music is scheduled this many seconds ahead, so that a slow frame does not stutter it. */
const LOOK_AHEAD = 0.25;
/** At most this many effects start in any such span, however fast a program drives the game. */
const BURST = { cues: 8, seconds: 0.04 };

export type LoopPlayer = Pick<Speaker, 'keepPlaying' | 'keepHumming'>;

/** The page's live sound: effects as they happen, and one looping tune. */
export class Speaker {
  private readonly context = new AudioContext();
  private readonly mixer = new Mixer(this.context);
  private readonly state = signal(this.context.state);
  private muted = false;
  private readonly burst = { since: 0, cues: 0 };
  private readonly loop = { tune: null as Tune | null, step: 0, dueAt: 0 };

  constructor() {
    this.context.addEventListener('statechange', () => (this.state.value = this.context.state));
    // Browsers allow sound only after a gesture, and may take it away again at any time.
    for (const gesture of ['keydown', 'pointerdown', 'pointerup']) {
      window.addEventListener(gesture, () => this.wake(), { capture: true });
    }
  }

  get isBlocked(): boolean {
    return this.state.value !== 'running';
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.mixer.setMuted(muted);
  }

  setVolumes(music: number, effects: number): void {
    this.mixer.setVolumes(music, effects);
  }

  play(cue: Cue): void {
    if (this.muted || this.isBlocked) return;
    const { burst } = this;
    const now = this.context.currentTime;
    if (now - burst.since > BURST.seconds) Object.assign(burst, { since: now, cues: 0 });
    if (++burst.cues <= BURST.cues) this.mixer.playEffect(cue, now);
  }

  /** At the music's volume, as a sample of it. */
  playAsMusic({ voices }: Cue): void {
    if (!this.muted && !this.isBlocked) this.mixer.playMusic(voices, this.context.currentTime);
  }

  /**
   * Call on every frame in which the tune should be heard. It waits where it is otherwise, and a
   * different tune starts from its beginning. `tension`, from 0 to 1, hurries it and adds tense tracks.
   */
  keepPlaying(tune: Tune, tension = 0): void {
    if (this.muted || this.isBlocked) return;
    const { loop } = this;
    const now = this.context.currentTime;
    if (loop.tune !== tune) Object.assign(loop, { tune, step: 0 });
    loop.dueAt = Math.max(loop.dueAt, now);
    while (loop.dueAt < now + LOOK_AHEAD) {
      this.mixer.playMusic(voicesAt(tune, loop.step++, tension), loop.dueAt);
      loop.dueAt += stepSeconds(tune, tension);
    }
  }

  /** Call on every frame in which it should be heard. It dies away otherwise. */
  keepHumming(hum: Hum): void {
    if (!this.muted && !this.isBlocked) this.mixer.steerHum(hum, this.context.currentTime);
  }

  /** For a gesture that sends no event. */
  wake(): void {
    if (this.isBlocked) void this.context.resume();
  }
}
