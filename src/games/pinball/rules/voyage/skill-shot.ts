// The first thing that a plunged ball scores is the flashing lane, or the chance has gone.
import type { PinballEvent } from '../events';
import { pay } from '../tick';
import type { Feature } from './feature';

export const SKILL_SHOT_POINTS = 100_000;

export function decidesSkillShot({ type, points }: PinballEvent): boolean {
  if (type === 'spinner' || type === 'lock') return false;
  return points > 0 || type === 'flipperHit' || type === 'drain';
}

export const SKILL_SHOT: Feature = {
  onEvent(tick, { turn }, event) {
    const { skillLane } = turn;
    if (skillLane === null || !decidesSkillShot(event)) return;
    turn.skillLane = null;
    if (event.type === 'rollover' && event.index === skillLane)
      pay(tick, 'skillShot', event, SKILL_SHOT_POINTS, skillLane);
  },
};
