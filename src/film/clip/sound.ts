// A clip's sound, from the same speaker and mixer as the game's, on a clock that follows the run.
import { Mixer } from '../../audio/mixer';
import { Speaker } from '../../audio/speaker';
import type { Presentation } from '../../games/contract/game';
import { betweenFrames, type Work } from '../../platform/pacing';
import { TICK_SECONDS } from '../../sim/time';
import { FRAME_SECONDS, FRAME_TICKS, runUpFrames, type Clip } from './clip';

export const SOUND = { sampleRate: 48_000, numberOfChannels: 2 };
/** So that notes and echoes from before the clip are still ringing as it opens. */
const RUN_UP_SECONDS = 1;
const FADE_SECONDS = { in: 0.02, out: 0.3 };

function* perform(presentation: Presentation, clip: Clip, runUp: number, mixer: Mixer): Work<void> {
  const playable = clip.footage.open(clip.start - runUp * FRAME_TICKS);
  const { run } = playable;
  const context = { currentTime: 0 };
  const speaker = new Speaker({ context, mixer, isRunning: true, setMuted() {}, wake() {} });
  for (let tick = 0; tick < (runUp + clip.frames) * FRAME_TICKS && !run.isOver; tick++) {
    if (tick % FRAME_TICKS === 0) yield presentation.soundtrack?.(speaker, run.state, run.tuning);
    context.currentTime = (tick + 1) * TICK_SECONDS;
    playable.tick((event) => speaker.play(presentation.sound(event)));
  }
}

/** At the usual volumes, whatever the settings say. */
export async function renderSound(
  presentation: Presentation,
  clip: Clip,
  signal: AbortSignal,
): Promise<AudioBuffer> {
  const runUp = runUpFrames(clip, RUN_UP_SECONDS);
  const samplesIn = (seconds: number): number => Math.round(seconds * SOUND.sampleRate);
  const [skipped, length] = [
    samplesIn(runUp * FRAME_SECONDS),
    samplesIn(clip.frames * FRAME_SECONDS),
  ];
  const context = new OfflineAudioContext({ ...SOUND, length: skipped + length });
  await betweenFrames(perform(presentation, clip, runUp, new Mixer(context)), signal);
  const whole = await context.startRendering();
  const sound = new AudioBuffer({ ...SOUND, length });
  const [rise, fall] = [samplesIn(FADE_SECONDS.in), samplesIn(FADE_SECONDS.out)];
  for (let channel = 0; channel < SOUND.numberOfChannels; channel++) {
    const samples = whole.getChannelData(channel).subarray(skipped);
    const faded = samples.map((each, at) => each * Math.min(1, at / rise, (length - at) / fall));
    sound.copyToChannel(faded, channel);
  }
  return sound;
}
