import { optional } from '../platform/optional';
import { stepSeconds, voicesAt, type Tune } from './music';
import { AudioOutput } from './output';
import type { Cue, Hum } from './voices';

/** Music is scheduled this many seconds ahead, so that a slow frame does not stutter it. */
const LOOK_AHEAD = 0.25;
/** At most this many effects start in any such span, however fast a program drives the game. */
const BURST = { cues: 8, seconds: 0.04 };

export type LoopPlayer = Pick<Speaker, 'keepPlaying' | 'keepHumming'>;

/** The browser's, or a mixer that renders offline with a clock of its own. */
type Output = Pick<AudioOutput, 'mixer' | 'isRunning' | 'setMuted' | 'wake'> & {
  context: { readonly currentTime: number };
};

/** The page's live sound: effects as they happen, and one looping tune. */
export class Speaker {
  private muted = false;
  private readonly burst = { since: 0, cues: 0 };
  private readonly loop = { tune: null as Tune | null, step: 0, dueAt: 0 };

  constructor(private readonly output: Output | undefined = optional(() => new AudioOutput())) {}

  /** Whether sound is waiting for a gesture. */
  get isBlocked(): boolean {
    return this.output?.isRunning === false;
  }

  /** The output, while anything that is played on it would be heard. */
  private get audible(): Output | null {
    return !this.muted && this.output?.isRunning ? this.output : null;
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.output?.setMuted(muted);
  }

  setVolumes(music: number, effects: number): void {
    this.output?.mixer.setVolumes(music, effects);
  }

  play(cue: Cue): void {
    const { audible, burst } = this;
    if (!audible) return;
    const now = audible.context.currentTime;
    if (now - burst.since > BURST.seconds) Object.assign(burst, { since: now, cues: 0 });
    if (++burst.cues <= BURST.cues) audible.mixer.playEffect(cue, now);
  }

  /** At the music's volume, as a sample of it. */
  playAsMusic({ voices }: Cue): void {
    const { audible } = this;
    audible?.mixer.playMusic(voices, audible.context.currentTime);
  }

  /**
   * Call on every frame in which the tune should be heard. It waits where it is otherwise, and a
   * different tune starts from its beginning. `tension`, from 0 to 1, hurries it and adds tense tracks.
   */
  keepPlaying(tune: Tune, tension = 0): void {
    const { audible, loop } = this;
    if (!audible) return;
    const now = audible.context.currentTime;
    if (loop.tune !== tune) Object.assign(loop, { tune, step: 0 });
    loop.dueAt = Math.max(loop.dueAt, now);
    while (loop.dueAt < now + LOOK_AHEAD) {
      audible.mixer.playMusic(voicesAt(tune, loop.step++, tension), loop.dueAt);
      loop.dueAt += stepSeconds(tune, tension);
    }
  }

  /** Call on every frame in which it should be heard. It dies away otherwise. */
  keepHumming(hum: Hum): void {
    const { audible } = this;
    audible?.mixer.steerHum(hum, audible.context.currentTime);
  }

  /** For a gesture that sends no event. */
  wake(): void {
    this.output?.wake();
  }
}
