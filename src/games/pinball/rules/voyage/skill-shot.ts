// The first thing that a plunged ball scores is the flashing lane, or the chance has gone.
import { pay } from '../tick';
import type { Feature } from './feature';

export const SKILL_SHOT_POINTS = 100_000;

export const SKILL_SHOT: Feature = {
  onEvent(tick, { turn }, event) {
    const { skillLane } = turn;
    const isMiss = event.type === 'flipperHit' || event.type === 'drain';
    if (skillLane === null || event.type === 'spinner' || event.type === 'lock') return;
    if (event.points === 0 && !isMiss) return;
    turn.skillLane = null;
    if (event.type === 'rollover' && event.index === skillLane)
      pay(tick, 'skillShot', event, SKILL_SHOT_POINTS, skillLane);
  },
};
