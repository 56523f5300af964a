import type { LoopPlayer } from '../../../audio/speaker';
import type { Match } from '../rules/tournament/plan';
import type { Athlete, MatchState } from '../rules/tournament/state';
import { chargeHum } from './charge-hum';
import { TENSION, TUNES } from './tunes';

function isOnLastLife({ mind, lives }: Athlete): boolean {
  return !mind && lives === 1;
}

export function soundtrackOf({
  venue,
  rivals,
}: Match): (speaker: LoopPlayer, state: MatchState) => void {
  const usual = rivals.some(({ name }) => name) ? TENSION.champion : 0;
  return (speaker, state) => {
    speaker.keepPlaying(TUNES[venue], state.athletes.some(isOnLastLife) ? TENSION.lastLife : usual);
    const hum = chargeHum(state);
    if (hum) speaker.keepHumming(hum);
  };
}
