// A bot sees the ball a reaction time late, and errs in its timing and its aim. It is given nothing
// about a table but its parts.
import { itemAt } from '../../../../sim/data';
import { hold } from '../../../../sim/input';
import { clamp, distance, length } from '../../../../sim/math';
import { between, normal, seeded, type Random } from '../../../../sim/random';
import type { Bot } from '../../../../sim/rules';
import { SKILLS, type Skill, type SkillName } from '../../../../sim/skills';
import { TICKS_PER_SECOND, ticks } from '../../../../sim/time';
import type { Action, PinballInput } from '../actions';
import type { Knob, PinballTuning } from '../knobs';
import { NEVER } from '../never';
import { FULL_PULL_SECONDS } from '../plunger';
import { isReadyToLaunch, type PinballState } from '../state';
import type { Table } from '../table/table';
import { objectiveOf } from '../three-ball/objective';
import { batsOf, type Bat, type Bats } from './bat';
import { CradleShotCache } from './cradle-shots';
import { bestTick, Planner, stillHolds, type Plan } from './planner';
import { FLIP_HOLD, METRES_PER_RADIAN, wantsToCatch, wantsToFlip } from './reflex';
import { ShotSimulator } from './shot-simulator';
import { createSightings, emptySighting, Sight, sightingAt, type Sighting } from './sight';
import { bestTiming, worthOf } from './timing';

/** How long after a press a bot can press the same key again. */
const FLIP_RECOVERY = ticks(0.2);
/** A caught ball is let go once it is this slow, in m/s, or after this long. */
const SETTLED_SPEED = 0.02;
/** A slow ball that is farther than this from the pivot, in metres, is only at the top of a roll. */
const CRADLE_RADIUS = 0.03;
const LONGEST_CRADLE = ticks(3);
/** About how fast a ball rolls along a bat from a cradle, in m/s. */
const ROLLING_SPEED = 0.3;
/** The expert starts to plan when the ball comes down to this far above the flippers, in metres. */
const PLANNING_HEIGHT = 0.405;
const FORECAST_INTERVAL = 8;
const BUTTONS = ['left', 'right'] as const;

interface Memory {
  random: Random;
  sightings: Sighting[];
  plungeUntil: number;
  flippedAt: Record<Bat['button'], number>;
  /** For the coming flip: how late it will be in seconds, and what share along the bat it is meant. */
  lateness: number;
  aim: number;
  aimSlip: number;
  plan: Plan | null;
  /** The flipper that is held up to catch the ball, and since when. */
  cradle: { flipper: number; since: number } | null;
  /** The flip that follows a cradle, for a bot that does not plan. */
  shot: { flipper: number; at: number } | null;
}

/** What all the bots on one table share. None of it depends on a run. */
interface BotCaches {
  table: Table;
  bats: Bats;
  sight: Sight;
  planner: Planner;
  cradleShots: CradleShotCache;
}

export function botsFor(table: Table): (skill: SkillName, seed: number) => PinballBot {
  const bats = batsOf(table);
  const simulator = new ShotSimulator(table, bats);
  const knowledge = {
    table,
    bats,
    sight: new Sight(table, bats),
    planner: new Planner(simulator),
    cradleShots: new CradleShotCache(simulator),
  };
  return (skill, seed) => new PinballBot(knowledge, skill, seed);
}

class PinballBot implements Bot<PinballState, Knob, Action> {
  readonly memory: Memory;
  private readonly skill: Skill | null;
  private readonly guess = emptySighting();

  constructor(
    private readonly known: BotCaches,
    skillName: SkillName,
    seed: number,
  ) {
    this.skill = skillName === 'idle' || known.bats.all.length === 0 ? null : SKILLS[skillName];
    this.memory = {
      // Not the game's own sequence, or its errors would follow the table's scatter.
      random: seeded(~seed),
      sightings: createSightings(ticks(this.skill?.reaction ?? 0)),
      plungeUntil: NEVER,
      flippedAt: { left: NEVER, right: NEVER },
      lateness: 0,
      aim: 0,
      aimSlip: 0,
      plan: null,
      cradle: null,
      shot: null,
    };
    if (this.skill) this.prepareFlip(this.skill);
  }

  play(state: PinballState, tuning: PinballTuning, input: PinballInput): void {
    const { memory, skill, known } = this;
    this.plunge(state);
    hold(input, 'plunge', state.tick < memory.plungeUntil);
    if (!skill) return;

    known.sight.watch(memory.sightings, state);
    const seen = sightingAt(memory.sightings, state.tick - ticks(skill.reaction));
    known.sight.extrapolate(seen, skill.reaction - memory.lateness, tuning.gravity, this.guess);
    if (skill.plans) this.plan(skill, seen, state, tuning);
    else this.cradleAndAim(skill, seen, state, tuning);

    const cradling = memory.cradle && itemAt(known.bats.all, memory.cradle.flipper).button;
    let flipped = false;
    for (const bat of known.bats.all) {
      const isReady = state.tick - memory.flippedAt[bat.button] >= FLIP_RECOVERY;
      if (!isReady || bat.button === cradling || !this.isTimeToFlip(skill, state.tick, bat))
        continue;
      memory.flippedAt[bat.button] = state.tick;
      flipped = true;
    }
    for (const button of BUTTONS)
      hold(input, button, state.tick - memory.flippedAt[button] < FLIP_HOLD || button === cradling);
    if (flipped) this.prepareFlip(skill);
  }

  private plunge(state: PinballState): void {
    const { memory } = this;
    if (state.tick < memory.plungeUntil + ticks(0.5)) return;
    if (!isReadyToLaunch(state)) return;
    memory.plungeUntil = state.tick + ticks(between(memory.random, 0.4, 1) * FULL_PULL_SECONDS);
  }

  /** Catches a slow ball, lets it settle, and flips after the wait that it knows for the lit shot. */
  private cradleAndAim(
    skill: Skill,
    seen: Sighting,
    state: PinballState,
    tuning: PinballTuning,
  ): void {
    const { memory, guess } = this;
    const { table, bats, cradleShots } = this.known;
    if (!memory.cradle) {
      if (memory.shot || !guess.seen || state.balls.length > 1) return;
      if (!this.hasSeenLastFlip(skill, state.tick)) return;
      for (const bat of bats.main)
        if (wantsToCatch(guess, bat) && cradleShots.of(bat, tuning).outcomes.length > 0)
          memory.cradle = { flipper: bat.index, since: state.tick };
      return;
    }
    const { flipper, since } = memory.cradle;
    const bat = itemAt(bats.all, flipper);
    const hasGone =
      state.tick - since > 2 * ticks(skill.reaction) && distance(seen, bat.pivot) > bat.reach;
    if (!hasGone && this.keepsCradling(state, seen)) return;
    memory.cradle = null;
    if (hasGone) return;
    const { outcomes, spacing } = cradleShots.of(bat, tuning);
    const lit = objectiveOf(table, state)?.shots ?? [];
    const worths = outcomes.map((outcome) => worthOf(table, outcome, lit));
    const wait = bestTiming(worths, spacing, skill.timingError * TICKS_PER_SECOND) * spacing;
    memory.shot = { flipper, at: state.tick + wait + this.slip(ROLLING_SPEED) };
  }

  private plan(skill: Skill, seen: Sighting, state: PinballState, tuning: PinballTuning): void {
    const { memory } = this;
    const { planner, bats } = this.known;
    const seenAt = state.tick - ticks(skill.reaction);
    if (this.keepsCradling(state, seen)) return;
    memory.cradle = null;
    if (memory.plan && !stillHolds(memory.plan, seen, seenAt)) memory.plan = null;
    if (memory.plan) return planner.tryNextTiming(memory.plan, tuning);

    const isComing = seen.seen && seen.y < bats.floor + PLANNING_HEIGHT && seen.vy < SETTLED_SPEED;
    if (!this.hasSeenLastFlip(skill, state.tick) || state.tick % FORECAST_INTERVAL !== 0) return;
    if (isComing) memory.plan = planner.forecast(state, seen, seenAt, tuning, null);
    for (const bat of bats.upper)
      if (seen.seen && seen.y > bat.pivot.y && distance(seen, bat.pivot) < PLANNING_HEIGHT)
        memory.plan ??= planner.forecast(state, seen, seenAt, tuning, bat);
    if (memory.plan && memory.plan.catcher !== null) {
      memory.cradle = { flipper: memory.plan.catcher, since: state.tick };
      memory.plan = null;
    }
  }

  private hasSeenLastFlip(skill: Skill, tick: number): boolean {
    const { left, right } = this.memory.flippedAt;
    return tick - ticks(skill.reaction) - Math.max(left, right) > FLIP_HOLD / 2;
  }

  private keepsCradling(state: PinballState, ball: Sighting): boolean {
    const { cradle } = this.memory;
    if (!cradle) return false;
    const bat = itemAt(this.known.bats.all, cradle.flipper);
    const isSettled =
      length(ball.vx, ball.vy) < SETTLED_SPEED && distance(ball, bat.pivot) < CRADLE_RADIUS;
    return !isSettled && state.tick - cradle.since < LONGEST_CRADLE;
  }

  /** In ticks. A slip of aim is a flip at the wrong spot, which the ball reaches that much later. */
  private slip(speed: number): number {
    const { lateness, aimSlip } = this.memory;
    return ticks(lateness + aimSlip / clamp(speed, 0.2, Infinity));
  }

  private isTimeToFlip(skill: Skill, tick: number, bat: Bat): boolean {
    const { guess } = this;
    const { plan, shot, aim, aimSlip } = this.memory;
    if (shot) return shot.flipper === bat.index && tick >= shot.at;
    if (skill.plans && !this.hasSeenLastFlip(skill, tick)) return false;
    if (!plan) return guess.seen && wantsToFlip(guess, bat, aim * bat.length + aimSlip);
    if (plan.worths.length < plan.trials) return false;
    const { vx, vy } = itemAt(plan.arrival.balls, 0);
    const best = bestTick(plan, skill.timingError * TICKS_PER_SECOND);
    return (
      tick >= best + this.slip(length(vx, vy)) && this.known.planner.batFor(plan, best) === bat
    );
  }

  private prepareFlip(skill: Skill): void {
    const { memory } = this;
    memory.lateness = normal(memory.random, skill.timingError);
    memory.aim = between(memory.random, 0.45, 0.85);
    memory.aimSlip = normal(memory.random, skill.aimError) * METRES_PER_RADIAN;
    memory.plan = memory.shot = null;
  }
}
