import type { Speaker } from '../audio/speaker';
import type { LoadedGame } from './game-loader';

export type Sound = Pick<Speaker, 'play' | 'keepPlaying' | 'keepHumming'>;

/** Call on every frame in which a machine's music, and whatever else lasts, should be heard. */
export function keepSounding(
  speaker: Sound,
  { presentation, presenter: { run } }: LoadedGame,
): void {
  presentation.soundtrack?.(speaker, run.state, run.tuning);
}
