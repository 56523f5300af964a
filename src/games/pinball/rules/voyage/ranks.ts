// Missions raise the rank, and one of the ranks lights an extra ball at the saucer.
import { report } from '../tick';
import type { Feature } from './feature';
import { MISSIONS } from './missions';

/** The last but one comes with the last mission, and the last with the wizard mode's final shot. */
export const RANK_TITLES = [
  'Rookie',
  'Pilot',
  'Navigator',
  'Commander',
  'Captain',
  'Commodore',
  'Admiral',
  'Legend',
] as const;
const EXTRA_BALL_RANK = RANK_TITLES.indexOf('Navigator');
const ADMIRAL = RANK_TITLES.indexOf('Admiral');

export const RANKS: Feature = {
  onEvent(tick, voyage, event) {
    if (event.type === 'saucerCatch' && voyage.isExtraBallLit) {
      voyage.isExtraBallLit = false;
      tick.state.ballsPerGame++;
      tick.state.ballsLeft++;
      report(tick, 'extraBall', event);
    }
    if (event.type !== 'missionDone' && event.type !== 'supernova') return;
    const byMissions = Math.floor(ADMIRAL * Math.min(1, voyage.missions / MISSIONS.length));
    const earned = event.type === 'supernova' ? ADMIRAL + 1 : byMissions;
    while (voyage.rank < earned) {
      voyage.isExtraBallLit ||= voyage.rank + 1 === EXTRA_BALL_RANK;
      report(tick, 'rankUp', event, ++voyage.rank);
    }
  },
};
