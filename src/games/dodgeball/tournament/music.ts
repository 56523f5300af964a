import type { LoopPlayer } from '../../../audio/speaker';
import { MUSIC } from '../music';
import type { Match } from '../rules/tournament/plan';
import type { MatchState } from '../rules/tournament/state';

export function soundtrackOf(_match: Match): (speaker: LoopPlayer, state: MatchState) => void {
  return (speaker) => speaker.keepPlaying(MUSIC, 0);
}
