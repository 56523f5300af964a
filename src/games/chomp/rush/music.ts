import type { LoopPlayer } from '../../../audio/speaker';
import { MUSIC } from '../music';
import type { RushBoard } from '../rules/rush/plan';
import type { RushState } from '../rules/rush/state';

export function soundtrackOf(_board: RushBoard): (speaker: LoopPlayer, state: RushState) => void {
  return (speaker) => speaker.keepPlaying(MUSIC, 0);
}
