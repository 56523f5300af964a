import type { Speaker } from '../audio/speaker';
import type { Machine } from './game-loader';

export type Sound = Pick<Speaker, 'play' | 'keepPlaying' | 'keepHumming'>;

/** Call on every frame in which a machine's music, and whatever else lasts, should be heard. */
export function keepSounding(speaker: Sound, { show, projector: { run } }: Machine): void {
  speaker.keepPlaying(show.music(run.state), show.tension?.(run.state, run.tuning));
  if (show.hum) speaker.keepHumming(show.hum(run.state));
}
