// Adds to a skill shot's objective the pull that makes it, for the HUD, the display and the arrows.
import { betweenFrames, delay } from '../../platform/pacing';
import { itemAt } from '../../sim/data';
import { isSameTuning, isTuned } from '../../sim/knobs';
import { KNOBS, type PinballTuning } from './rules/knobs';
import { isInPlungerLane, type PinballState } from './rules/state';
import { objectiveOf, type Objective } from './rules/voyage/objective';
import {
  findSkillPulls,
  PULLS,
  USUAL_SKILL_PULLS,
  type SkillPulls,
} from './rules/voyage/skill-pulls';

export interface HintedObjective extends Objective {
  /** How far to draw the plunger, up to 1. */
  pull?: number;
}

/** A slider that is being dragged starts no search. In milliseconds. */
const SETTLING = 150;

/** Keeps the pulls for the latest tuning, and searches for them between frames. */
class PullSearch {
  private tuning: PinballTuning | null = null;
  private pulls: SkillPulls | null = null;
  private search = new AbortController();

  /** Null until they have been found. */
  pullsAt(tuning: PinballTuning): SkillPulls | null {
    if (!isTuned(KNOBS, tuning)) return USUAL_SKILL_PULLS;
    if (!this.tuning || !isSameTuning(tuning, this.tuning)) void this.restart({ ...tuning });
    return this.pulls;
  }

  private async restart(tuning: PinballTuning): Promise<void> {
    this.search.abort();
    this.search = new AbortController();
    const { signal } = this.search;
    this.tuning = tuning;
    this.pulls = null;
    await delay(SETTLING);
    try {
      const pulls = await betweenFrames(findSkillPulls(tuning), signal);
      if (!signal.aborted) this.pulls = pulls;
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }
}

const SEARCH = new PullSearch();

export function hintedObjective(
  state: PinballState,
  tuning: PinballTuning,
): HintedObjective | null {
  const objective = objectiveOf(state);
  const lane = state.voyage?.turn.skillLane ?? null;
  if (objective?.kind !== 'skill' || lane === null || !state.balls.every(isInPlungerLane))
    return objective;
  const found = SEARCH.pullsAt(tuning)?.[lane];
  if (!found) return objective;
  const { pull, words } = itemAt(PULLS, found.index);
  return { ...objective, call: `${found.isLikely ? 'Plunge' : 'Try'} ${words}`, pull };
}
