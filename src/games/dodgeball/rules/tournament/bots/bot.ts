import { steer, STILL, WAYS } from '../../../../../sim/compass';
import { hold, type Input } from '../../../../../sim/input';
import { along, distance, length, type Point } from '../../../../../sim/math';
import { normal, seeded } from '../../../../../sim/random';
import { observeWithDelay } from '../../../../../sim/reaction';
import type { Bot } from '../../../../../sim/rules';
import { SKILLS, type Skill, type SkillName } from '../../../../../sim/skills';
import { ticks } from '../../../../../sim/time';
import type { Action } from '../../player';
import { PACE } from '../athletes';
import { REACH } from '../contact';
import type { Knob, MatchTuning } from '../knobs';
import { BLAZE, CHARGE_TICKS, takeOffSpeed } from '../person';
import { ballOf, playerOf, type Athlete, type MatchState } from '../state';
import { predictPaths, STEP_SECONDS, tryRun, type Hit, type Path } from './dodging';
import { observe, type Observation } from './sight';

type MatchBot = Bot<MatchState, Knob, Action>;

/** Where it throws from, and where it waits without a ball. */
const POST = { reacting: -3.5, planning: -2.5, waiting: -6.5 };
/** It sprints for a ball that is further than this, while it has stamina to spare. */
const SPRINT = { beyond: 3, stamina: 0.6, cost: 3 };
/** It commits to a catch or a jump this many seconds ahead. */
const COMMIT = 0.35;
/** A ball that is lower than this can be jumped. */
const LOW = 0.75;
const NEVER = -1;

function press(input: Input<Action>, way: Point, actions: readonly Action[]): void {
  steer(input, way);
  for (const action of ['sprint', 'throw', 'catch', 'jump'] as const)
    hold(input, action, actions.includes(action));
}

class AthleteBot implements MatchBot {
  readonly memory;

  constructor(
    private readonly skill: Skill,
    private readonly seed: number,
  ) {
    this.memory = {
      observations: [] as Observation[],
      random: seeded(seed ^ 0x5bd1e995),
      way: STILL,
      sprints: false,
      /** The ticks of the presses that it has decided on. */
      catchAt: NEVER,
      jumpAt: NEVER,
      releaseAt: NEVER,
    };
  }

  play(state: MatchState, tuning: MatchTuning, input: Input<Action>): void {
    const { memory, skill } = this;
    const { tick } = state;
    const noticed = observeWithDelay(memory.observations, tick, skill, () =>
      observe(state, tuning, skill, this.seed),
    );
    if (noticed) this.decide(state, tuning, noticed);
    const actions: Action[] = [];
    if (memory.sprints) actions.push('sprint');
    if (tick < memory.releaseAt) actions.push('throw');
    if (tick === memory.catchAt) actions.push('catch');
    if (tick === memory.jumpAt) actions.push('jump');
    press(input, memory.way, actions);
  }

  /** The tick of a press that is meant for so many seconds from now. */
  private timed(tick: number, seconds: number): number {
    return tick + Math.max(0, ticks(seconds + normal(this.memory.random, this.skill.timingError)));
  }

  private goalOf(player: Athlete, hasBall: boolean, { loose, rivals }: Observation): Point {
    const { plans } = this.skill;
    if (!hasBall) {
      const [nearest] = loose.toSorted((a, b) => distance(a, player) - distance(b, player));
      return nearest ?? { x: POST.waiting, y: 0 };
    }
    const worth = ({ x, y, isBusy }: Observation['rivals'][number]): number =>
      (plans && isBusy ? 4 : 0) - x / 2 - Math.abs(y - player.y);
    const [target = STILL] = rivals.toSorted((a, b) => worth(b) - worth(a));
    return { x: plans ? POST.planning : POST.reacting, y: target.y };
  }

  /** Sets the way, and returns whether it clears every ball. */
  private run(player: Athlete, tuning: MatchTuning, goal: Point, paths: Path[]): boolean {
    const { memory } = this;
    const speed = tuning.playerSpeed * PACE[player.phase];
    const canSprint = player.phase === 'free' && !player.isWinded;
    const isHurrying = distance(player, goal) > SPRINT.beyond && player.stamina > SPRINT.stamina;
    let best = { cost: Infinity, isClear: false };
    for (const sprints of canSprint ? [false, true] : [false])
      for (const way of sprints ? WAYS : [STILL, ...WAYS]) {
        const pace = speed * (sprints ? tuning.sprintFactor : 1);
        const { cost: danger, hit } = tryRun(player, way, pace, paths, tuning.gravity);
        const next = along(player, way, (pace * 0.1) / (length(way.x, way.y) || 1));
        const cost = danger + distance(next, goal) + (sprints && !isHurrying ? SPRINT.cost : 0);
        if (cost >= best.cost) continue;
        best = { cost, isClear: !hit };
        memory.way = way;
        memory.sprints = sprints;
      }
    return best.isClear;
  }

  /** It stands for a catch, or jumps a low ball, where that beats running. */
  private catchOrJump(state: MatchState, tuning: MatchTuning, hit: Hit, canRun: boolean): void {
    const { memory } = this;
    const player = playerOf(state);
    const rise = takeOffSpeed(tuning) / tuning.gravity;
    const wantsCatch = !canRun || (player.lives < player.mostLives && player.phase === 'free');
    if (hit.z < LOW && player.z === 0 && (hit.kind === 'heavy' || !wantsCatch)) {
      const isInTime = hit.seconds > rise / 3 || !canRun;
      if (isInTime && hit.seconds < rise + 0.1 && memory.jumpAt < state.tick)
        memory.jumpAt = this.timed(state.tick, hit.seconds - rise);
    } else if (hit.kind !== 'heavy' && wantsCatch && player.phase !== 'fumbling') {
      Object.assign(memory, { way: STILL, sprints: false });
      if (hit.seconds < COMMIT)
        memory.catchAt = this.timed(
          state.tick,
          hit.seconds - (tuning.catchWindow + STEP_SECONDS) / 2,
        );
    }
  }

  private decide(state: MatchState, tuning: MatchTuning, noticed: Observation): void {
    const { memory, skill } = this;
    const { tick } = state;
    const player = playerOf(state);
    if (memory.catchAt >= tick || player.phase === 'catching') return;
    const hasBall = ballOf(state, player) !== undefined;
    const paths = predictPaths(noticed.threats, tuning, tick, skill.plans);
    const goal = this.goalOf(player, hasBall, noticed);
    const canRun = this.run(player, tuning, goal, paths);
    const { hit } = tryRun(player, STILL, 0, paths, tuning.gravity, canRun ? 0 : REACH);
    if (hit) this.catchOrJump(state, tuning, hit, canRun);

    if (!hasBall) memory.releaseAt = NEVER;
    else if (player.phase === 'free' && !hit && goal.x - player.x < 2.5) {
      // One that only reacts lets go when it sees that the charge is full, which is too late to blaze.
      const wait = skill.plans ? BLAZE.ticks / 2 : ticks(skill.reaction);
      memory.releaseAt = this.timed(tick + CHARGE_TICKS + Math.round(wait) - ticks(0.5), 0.5);
    }
  }
}

export function createBot(skill: SkillName, seed: number): MatchBot {
  if (skill !== 'idle') return new AthleteBot(SKILLS[skill], seed);
  return { memory: {}, play: (_state, _tuning, input) => press(input, STILL, []) };
}
