// Adds to a skill shot's objective the pull that makes it, for the HUD, the display and the arrows.
import { betweenFrames, delay } from '../../platform/pacing';
import { itemAt } from '../../sim/data';
import { isSameTuning, isTuned } from '../../sim/knobs';
import type { PinballTuning } from './rules/knobs';
import { hashOfProgress, nextStep, type Step } from './rules/next-step';
import { isInPlungerLane, type PinballState } from './rules/state';
import type { Table } from './rules/table/table';
import { objectiveOf, type Objective } from './rules/three-ball/objective';
import {
  findSkillPulls,
  PULLS,
  storedSkillPulls,
  type SkillPulls,
} from './rules/three-ball/skill-pulls';

export interface HintedObjective extends Objective {
  /** How far to draw the plunger, up to 1. */
  pull?: number;
}

/** A slider that is being dragged starts no search. In milliseconds. */
const SETTLING = 150;

/** A table's objectives. It keeps the pulls for the latest tuning, and searches for them between frames. */
export class Objectives {
  private readonly usual: SkillPulls | undefined;
  private tuning: PinballTuning | null = null;
  private pulls: SkillPulls | null = null;
  private kept: { progress: number; step: Step | null } | null = null;
  private search = new AbortController();

  constructor(readonly table: Table) {
    this.usual = storedSkillPulls(table);
  }

  of(state: PinballState, tuning: PinballTuning): HintedObjective | null {
    const objective = objectiveOf(this.table, state, this.findStep);
    const shot = state.threeBall?.turn.skillShot ?? null;
    if (objective?.kind !== 'skill' || shot === null || !state.balls.every(isInPlungerLane))
      return objective;
    const found = this.pullsAt(tuning)?.[shot];
    if (!found) return objective;
    const { pull, words } = itemAt(PULLS, found.index);
    return { ...objective, call: `${found.isLikely ? 'Plunge' : 'Try'} ${words}`, pull };
  }

  /** The way to the table's special is costly to work out in every frame. */
  private readonly findStep: typeof nextStep = (table, state, special) => {
    const progress = hashOfProgress(table, state);
    if (this.kept?.progress !== progress)
      this.kept = { progress, step: nextStep(table, state, special) };
    return this.kept.step;
  };

  /** Null until they have been found. */
  private pullsAt(tuning: PinballTuning): SkillPulls | null {
    if (this.usual && !isTuned(this.table.knobs, tuning)) return this.usual;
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
      const pulls = await betweenFrames(findSkillPulls(this.table, tuning), signal);
      if (!signal.aborted) this.pulls = pulls;
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }
}
