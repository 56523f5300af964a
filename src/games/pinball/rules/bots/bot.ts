import { itemAt } from '../../../../sim/data';
import { hold } from '../../../../sim/input';
import { clamp, length } from '../../../../sim/math';
import { between, normal, seeded, type Random } from '../../../../sim/random';
import type { Bot } from '../../../../sim/rules';
import { SKILLS, type Skill, type SkillName } from '../../../../sim/skills';
import { TICKS_PER_SECOND, ticks } from '../../../../sim/time';
import { FLIPPER_ACTIONS, type Action, type PinballInput } from '../actions';
import type { Knob, PinballTuning } from '../knobs';
import { NEVER } from '../never';
import { FULL_PULL_SECONDS } from '../plunger';
import { isReadyToLaunch, type PinballState } from '../state';
import { bestTick, flipperFor, Planner, stillHolds, type Plan } from './planner';
import { alongBat, BAT_LENGTH, FLIP_HOLD, METRES_PER_RADIAN, wantsToFlip } from './reflex';
import {
  createSightings,
  emptySighting,
  extrapolate,
  sightingAt,
  watch,
  type Sighting,
} from './sight';

/** How long after a press a bot can press the same key again. */
const FLIP_RECOVERY = ticks(0.2);
/** A caught ball is let go once it is this slow, in m/s, or after this long. */
const SETTLED_SPEED = 0.02;
const LONGEST_CRADLE = ticks(3);
/** The expert starts to plan when the ball comes down below this, in metres. */
const PLANNING_HEIGHT = 0.5;
const FORECAST_INTERVAL = 8;

/** The flipper that is held up to catch the ball, and since when. */
interface Cradle {
  flipper: number;
  since: number;
}

interface Memory {
  random: Random;
  sightings: Sighting[];
  plungeUntil: number;
  flippedAt: number[];
  /** For the coming flip: how late it will be in seconds, and where on the bat it is meant. */
  lateness: number;
  aim: number;
  aimSlip: number;
  plan: Plan | null;
  cradle: Cradle | null;
}

export class PinballBot implements Bot<PinballState, Knob, Action> {
  readonly memory: Memory;
  private readonly skill: Skill | null;
  private readonly planner: Planner | null;
  private readonly guess = emptySighting();

  constructor(skillName: SkillName, seed: number) {
    this.skill = skillName === 'idle' ? null : SKILLS[skillName];
    this.planner = this.skill?.plans ? new Planner() : null;
    this.memory = {
      // Not the game's own sequence, or its errors would follow the table's scatter.
      random: seeded(~seed),
      sightings: createSightings(ticks(this.skill?.reaction ?? 0)),
      plungeUntil: NEVER,
      flippedAt: FLIPPER_ACTIONS.map(() => NEVER),
      lateness: 0,
      aim: 0,
      aimSlip: 0,
      plan: null,
      cradle: null,
    };
    if (this.skill) this.prepareFlip(this.skill);
  }

  play(state: PinballState, tuning: PinballTuning, input: PinballInput): void {
    const { memory, skill } = this;
    this.plunge(state);
    hold(input, 'plunge', state.tick < memory.plungeUntil);
    if (!skill) return;

    watch(memory.sightings, state);
    if (this.planner) this.plan(this.planner, skill, state, tuning);
    const seenAt = state.tick - ticks(skill.reaction);
    const ahead = skill.reaction - memory.lateness;
    extrapolate(sightingAt(memory.sightings, seenAt), ahead, tuning.gravity, this.guess);
    let flipped = false;
    for (let index = 0; index < FLIPPER_ACTIONS.length; index++) {
      const isReady = state.tick - itemAt(memory.flippedAt, index) >= FLIP_RECOVERY;
      if (isReady && this.isTimeToFlip(skill, state.tick, index)) {
        memory.flippedAt[index] = state.tick;
        flipped = true;
      }
      const isHeld = state.tick - itemAt(memory.flippedAt, index) < FLIP_HOLD;
      hold(input, itemAt(FLIPPER_ACTIONS, index), isHeld || memory.cradle?.flipper === index);
    }
    if (flipped) this.prepareFlip(skill);
  }

  private plunge(state: PinballState): void {
    const { memory } = this;
    if (state.tick < memory.plungeUntil + ticks(0.5)) return;
    if (!isReadyToLaunch(state)) return;
    memory.plungeUntil = state.tick + ticks(between(memory.random, 0.4, 1) * FULL_PULL_SECONDS);
  }

  private plan(planner: Planner, skill: Skill, state: PinballState, tuning: PinballTuning): void {
    const { memory } = this;
    const seenAt = state.tick - ticks(skill.reaction);
    const sighting = sightingAt(memory.sightings, seenAt);
    if (memory.cradle && this.keepsCradling(state, sighting, memory.cradle)) return;
    memory.cradle = null;
    if (memory.plan && !stillHolds(memory.plan, sighting, seenAt)) memory.plan = null;
    if (memory.plan) {
      planner.tryNextTiming(memory.plan, tuning);
      return;
    }

    const isComing = sighting.seen && sighting.y < PLANNING_HEIGHT && sighting.vy < SETTLED_SPEED;
    if (
      isComing &&
      this.hasSeenLastFlip(skill, state.tick) &&
      state.tick % FORECAST_INTERVAL === 0
    ) {
      memory.plan = planner.forecast(state, sighting, seenAt, tuning);
    }
    if (memory.plan && memory.plan.catcher !== null) {
      memory.cradle = { flipper: memory.plan.catcher, since: state.tick };
      memory.plan = null;
    }
  }

  private hasSeenLastFlip(skill: Skill, tick: number): boolean {
    return tick - ticks(skill.reaction) - Math.max(...this.memory.flippedAt) > FLIP_HOLD / 2;
  }

  private keepsCradling(state: PinballState, ball: Sighting, { flipper, since }: Cradle): boolean {
    const isSettled = length(ball.vx, ball.vy) < SETTLED_SPEED && alongBat(ball, flipper) < 0;
    return !isSettled && state.tick - since < LONGEST_CRADLE;
  }

  private isTimeToFlip(skill: Skill, tick: number, index: number): boolean {
    const { memory, guess } = this;
    const { plan, lateness, aim, aimSlip } = memory;
    if (memory.cradle?.flipper === index) return false;
    if (skill.plans && !this.hasSeenLastFlip(skill, tick)) return false;
    if (!plan) return guess.seen && wantsToFlip(guess, index, aim + aimSlip);
    if (plan.worths.length < plan.trials) return false;
    // A slip of aim is a flip at the wrong spot, which the ball reaches that much later.
    const { vx, vy } = itemAt(plan.arrival.balls, 0);
    const slip = lateness + aimSlip / clamp(length(vx, vy), 0.2, Infinity);
    const best = bestTick(plan, skill.timingError * TICKS_PER_SECOND);
    return tick >= best + ticks(slip) && flipperFor(plan, best) === index;
  }

  private prepareFlip(skill: Skill): void {
    const { memory } = this;
    memory.lateness = normal(memory.random, skill.timingError);
    memory.aim = between(memory.random, 0.45, 0.85) * BAT_LENGTH;
    memory.aimSlip = normal(memory.random, skill.aimError) * METRES_PER_RADIAN;
    memory.plan = null;
  }
}
