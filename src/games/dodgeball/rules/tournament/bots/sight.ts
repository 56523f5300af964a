// What a bot observes of the court, with a person's errors added.
import type { Point } from '../../../../../sim/math';
import { misjudged } from '../../../../../sim/reaction';
import type { Skill } from '../../../../../sim/skills';
import { LOCK_TICKS } from '../attacks';
import { sideOf } from '../court';
import { copyFlight, emptyFlight } from '../flight';
import type { MatchTuning } from '../knobs';
import { planThrow } from '../launch';
import { ballOf, endangered, isIn, type Flight, type MatchState } from '../state';

export interface Threat {
  flight: Flight;
  /** The tick at which it is as given. For one that is yet to be thrown, that is later than the observation's. */
  tick: number;
}

export interface Observation {
  tick: number;
  threats: Threat[];
  /** The dead balls on its own half. */
  loose: Point[];
  /** `isBusy` if it will be unable to dodge for a while. */
  rivals: (Point & { isBusy: boolean })[];
}

/** The throws whose marks have locked. */
function comingThrows(state: MatchState, tuning: MatchTuning): Threat[] {
  return state.athletes.flatMap((rival) => {
    const { aim, mind, age, duration } = rival;
    const kind = ballOf(state, rival)?.kind;
    if (!aim || !mind || !kind || age < duration - LOCK_TICKS) return [];
    return Array.from({ length: aim.count }, (_, index) => ({
      flight: planThrow(rival, aim, kind, index, tuning, emptyFlight()),
      tick: state.tick + duration - age,
    }));
  });
}

/** Only a bot that plans reads the marks, and allows for a curve. */
export function observe(
  state: MatchState,
  tuning: MatchTuning,
  skill: Skill,
  seed: number,
): Observation {
  const { tick, balls, athletes } = state;
  const flying = balls
    .filter((ball) => endangered(ball) === 0)
    .map((ball): Threat => {
      // A throw is misjudged by the same amount for all of its flight.
      const errorSeed = Math.imul(tick - ball.age + ball.id * 4099 + 1, 7919) ^ seed;
      const flight = copyFlight(emptyFlight(), ball);
      Object.assign(flight, misjudged(ball, errorSeed, skill));
      if (!skill.plans) flight.curl = 0;
      return { flight, tick };
    });
  return {
    tick,
    threats: skill.plans ? [...flying, ...comingThrows(state, tuning)] : flying,
    loose: balls
      .filter((ball) => ball.holder === null && ball.thrower === null && !ball.isSpare)
      .filter((ball) => sideOf(ball) === 0)
      .map(({ x, y }) => ({ x, y })),
    rivals: athletes
      .slice(1)
      .filter(isIn)
      .map(({ x, y, phase }) => ({ x, y, isBusy: phase === 'winding' || phase === 'dazed' })),
  };
}
