import { steer, STILL } from '../../../../../sim/compass';
import { hold, type Input } from '../../../../../sim/input';
import { length, type Point } from '../../../../../sim/math';
import type { Motion } from '../../../../../sim/movable';
import { observeWithDelay } from '../../../../../sim/reaction';
import type { Bot } from '../../../../../sim/rules';
import { SKILLS, type Skill, type SkillName } from '../../../../../sim/skills';
import { TICK_SECONDS, ticks } from '../../../../../sim/time';
import { nearest, wrappedDistance } from '../../board';
import { BENT, STRAIGHT } from '../../bots/routes';
import type { Action } from '../../hero';
import { speedOf } from '../hero';
import type { Knob, RushTuning } from '../knobs';
import { obstaclesAt } from '../obstacles';
import { pathPoint, TRAIN_SPACING } from '../path';
import type { RushBoard } from '../plan';
import type { Routes } from '../routes';
import type { RushState } from '../state';
import { foodOn } from '../trails';
import { isSaving } from './goals';
import { judge, STEP_SECONDS, type Situation } from './lookahead';
import { observe, type Observation } from './sight';

type RushBot = Bot<RushState, Knob, Action>;

const STEPS = { reacting: 6, planning: 9 };
/** A change of way must be worth this much, or the hero would dither. */
const TURN_COST = 0.4;
/** It dashes if its best move ends in a catch within this many seconds. */
const DASH_WITHIN = 0.33;
/** The train will have come this far up the path by the time that the hero could turn back to it. */
const HEAD_ADVANCE = 1.6;

function press(input: Input<Action>, way: Point, dashes: boolean): void {
  steer(input, way);
  hold(input, 'dash', dashes);
}

class TrailBot implements RushBot {
  readonly memory = { observations: [] as Observation[], way: STILL, steered: { x: 0, y: 0 } };

  constructor(
    private readonly board: RushBoard,
    private readonly routes: Routes,
    private readonly skill: Skill,
    private readonly seed: number,
  ) {}

  play(state: RushState, tuning: RushTuning, input: Input<Action>): void {
    const { memory, skill } = this;
    const { steered } = memory;
    const noticed = observeWithDelay(memory.observations, state.tick, skill, () =>
      observe(state, steered, skill, this.seed),
    );
    const dashes = noticed ? this.choose(this.situationOf(state, tuning, noticed)) : false;
    const { x, y } = memory.way;
    const step = (speedOf(state, tuning) * TICK_SECONDS) / (length(x, y) || 1);
    steered.x += x * step;
    steered.y += y * step;
    press(input, memory.way, dashes && state.hero.cooldown === 0);
  }

  /** One that only reacts reckons its place from its keys and the drift that it saw, so ice and flings mislead it. */
  private believedHero({ hero, tick }: RushState, noticed: Observation): Situation['hero'] {
    if (this.skill.plans) return hero;
    const { steered } = this.memory;
    const { hero: seen, drift } = noticed;
    const age = (tick - noticed.tick) * TICK_SECONDS;
    return {
      x: seen.x + steered.x - noticed.steered.x + drift.x * age,
      y: seen.y + steered.y - noticed.steered.y + drift.y * age,
      run: STILL,
      push: drift,
    };
  }

  private situationOf(state: RushState, tuning: RushTuning, noticed: Observation): Situation {
    const { board, routes } = this;
    const { plans } = this.skill;
    const { tick } = state;
    const age = (tick - noticed.tick) * TICK_SECONDS;
    const hero = this.believedHero(state, noticed);
    const speed = speedOf(state, tuning);
    const steps = plans ? STEPS.planning : STEPS.reacting;
    const isInReach = (at: Point): boolean =>
      wrappedDistance(at, hero) < speed * steps * STEP_SECONDS + 2.5;
    const byNow = ({ x, y, vx, vy }: Motion): Motion => ({
      x: x + vx * age,
      y: y + vy * age,
      vx,
      vy,
    });
    const train = Array.from({ length: noticed.train }, (_, place) =>
      pathPoint(state, Math.max(2, state.gap - HEAD_ADVANCE) + place * TRAIN_SPACING, {
        x: 0,
        y: 0,
      }),
    );
    const prey = noticed.prey.map(byNow).filter((ghost) => wrappedDistance(ghost, hero) > 1);
    const saves = isSaving(noticed, plans, state.clock * TICK_SECONDS);
    const orb = noticed.orb && !saves ? [noticed.orb] : [];
    // A player knows what they have eaten, so the pellets are not delayed.
    const prizes = prey.length > 0 ? prey : orb;
    const food = prizes.length > 0 ? prizes : foodOn(state, routes);
    const fruit = prizes.length > 0 ? [] : state.trails.flatMap((trail) => trail.fruit ?? []);
    return {
      board,
      tuning,
      tick,
      hero,
      speed,
      steps,
      knowsPhysics: plans,
      train: train.filter(isInReach),
      hunters: noticed.hunters.map(byNow),
      obstacles: obstaclesAt(board, plans ? tick + ticks(0.25) : noticed.tick),
      food: food.filter(isInReach),
      goal: nearest(fruit, hero) ?? nearest(food, hero),
      orb: saves ? noticed.orb : null,
    };
  }

  /** Sets the way to go, and returns whether to dash. */
  private choose(situation: Situation): boolean {
    const { memory } = this;
    const { way } = memory;
    let best = { cost: Infinity, caughtIn: Infinity };
    for (const route of this.skill.plans ? BENT : STRAIGHT) {
      const verdict = judge(route, situation);
      if (route.first.x !== way.x || route.first.y !== way.y) verdict.cost += TURN_COST;
      if (verdict.cost >= best.cost) continue;
      best = verdict;
      memory.way = route.first;
    }
    return best.caughtIn <= DASH_WITHIN;
  }
}

export function createBot(
  board: RushBoard,
  routes: Routes,
  skill: SkillName,
  seed: number,
): RushBot {
  if (skill !== 'idle') return new TrailBot(board, routes, SKILLS[skill], seed);
  return { memory: {}, play: (_state, _tuning, input) => press(input, STILL, false) };
}
