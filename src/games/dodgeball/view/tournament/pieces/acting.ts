// Chooses an athlete's pose from what it is doing.
import { MathUtils } from 'three';
import { TICK_SECONDS } from '../../../../../sim/time';
import type { Style } from '../../../rules/tournament/habits';
import { chargeOf } from '../../../rules/tournament/person';
import { ballOf, type Athlete, type MatchState } from '../../../rules/tournament/state';
import { addCheer, addFlail, addSway } from '../../figure/motions';
import { blendPose, type Pose } from '../../figure/pose';
import { POSES } from '../../figure/poses';
import type { MatchMoment } from './pens';

const THROWS: Record<Style, { windUp: Pose; followThrough: Pose }> = {
  straight: { windUp: POSES.overarm, followThrough: POSES.thrown },
  skip: { windUp: POSES.overarm, followThrough: POSES.thrown },
  bank: { windUp: POSES.sidearm, followThrough: POSES.thrown },
  low: { windUp: POSES.underarm, followThrough: POSES.tossed },
  lob: { windUp: POSES.lob, followThrough: POSES.tossed },
};
/** How quickly the body follows, in 1/s. */
const RATES = { easy: 16, quick: 30, instant: 70 };
const HUG_SECONDS = 0.4;

function hasWon({ outcome }: MatchState, { side }: Athlete): boolean {
  return outcome === (side === 0 ? 'won' : 'lost');
}

function sinceCatch(moment: MatchMoment, { id, mind }: Athlete): number {
  return moment.since(mind ? 'rivalCatch' : 'catch', id);
}

function chooseFreePose(goal: Pose, moment: MatchMoment, athlete: Athlete): number {
  if (sinceCatch(moment, athlete) < HUG_SECONDS) {
    blendPose(goal, POSES.hug);
    return RATES.instant;
  }
  if (athlete.z > 0) {
    blendPose(goal, POSES.rise);
    blendPose(goal, POSES.tuck, 1 - MathUtils.smoothstep(Math.abs(athlete.vz), 1.5, 4));
    return RATES.quick;
  }
  if (athlete.isSprinting) blendPose(goal, POSES.sprint);
  else if (athlete.isWinded) blendPose(goal, POSES.winded);
  else blendPose(goal, ballOf(moment.state, athlete) ? POSES.carry : POSES.ready);
  blendPose(goal, POSES.fumble, moment.flash('emptyHanded', 0.6, athlete.id));
  return RATES.easy;
}

/** Writes to `goal`, and returns how quickly to get there. `style` is that of its latest throw. */
export function choosePose(
  goal: Pose,
  moment: MatchMoment,
  athlete: Athlete,
  style: Style,
): number {
  const { phase, age, duration } = athlete;
  if (moment.state.outcome) {
    blendPose(goal, hasWon(moment.state, athlete) ? POSES.cheer : POSES.sulk);
    return RATES.easy;
  }
  switch (phase) {
    case 'winding':
      blendPose(goal, POSES.gather);
      blendPose(goal, THROWS[style].windUp, MathUtils.smoothstep(chargeOf(athlete), 0.08, 0.45));
      // It goes on drawing back to the last.
      goal.hand.y -= 0.15 * chargeOf(athlete) ** 3;
      goal.body.y -= 0.06 * chargeOf(athlete) ** 3;
      return RATES.quick;
    case 'throwing':
      blendPose(goal, THROWS[style].followThrough);
      blendPose(goal, POSES.ready, 0.5 * MathUtils.smoothstep(age, duration * 0.6, duration));
      return RATES.instant;
    case 'catching':
      blendPose(goal, POSES.reach);
      return RATES.instant;
    case 'fumbling':
      blendPose(goal, POSES.fumble);
      return RATES.quick;
    case 'dazed':
      blendPose(goal, POSES.dazed);
      return RATES.easy;
    case 'reeling':
    case 'out':
      blendPose(goal, POSES.reel);
      return RATES.instant;
    case 'free':
      return chooseFreePose(goal, moment, athlete);
  }
}

/** Adds the movements that are too quick to be eased. */
export function addMovement(pose: Pose, moment: MatchMoment, athlete: Athlete): void {
  const { phase, id, age, isWinded } = athlete;
  const { state, time } = moment;
  if (state.outcome) return hasWon(state, athlete) ? addCheer(pose, time + id) : undefined;
  if (phase === 'dazed') addSway(pose, time);
  if (phase === 'fumbling' || phase === 'reeling') addFlail(pose, age * TICK_SECONDS, 0.16);
  if (isWinded) pose.mouth.y += 0.25 * Math.sin(time * 11);
  pose.body.y -= 0.25 * moment.wobble('land', 0.35, 2.5, id);
  pose.body.y -= 0.2 * moment.wobble(id === 0 ? 'hit' : 'strike', 0.4, 4, id);
  pose.body.y -= 0.1 * moment.wobble('pickUp', 0.3, 2.5, id);
}
