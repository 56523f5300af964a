// One athlete of a match, posed and placed.
import { MathUtils, Vector3, type Camera } from 'three';
import { itemAt } from '../../../../../sim/data';
import { length, lerp } from '../../../../../sim/math';
import { TICK_SECONDS } from '../../../../../sim/time';
import { STRIDE } from '../../../rules/tournament/athletes';
import { signOf } from '../../../rules/tournament/court';
import type { Style } from '../../../rules/tournament/habits';
import type { Headgear, Match } from '../../../rules/tournament/plan';
import { isIn, type Athlete } from '../../../rules/tournament/state';
import { Figure } from '../../figure';
import { lookOf } from '../../figure/looks';
import { tumble } from '../../figure/motions';
import { createPose } from '../../figure/pose';
import type { SceneBuilder } from '../../scene-builder';
import { addMovement, choosePose } from './acting';
import { leanOf } from './leaning';
import { sinceEnd, type MatchMoment } from './pens';

/** The most that it turns from the camera, in radians. */
const MOST_TURN = { posing: 0.25, ready: 0.75, busy: 1.05, sprinting: 1.3 };
/** Its legs swing fully at this speed, in m/s. */
const FULL_RUN = 4;
/** One who is out sits this long, and then vanishes. */
export const EXIT = { from: 1.15, to: 1.4 };
const LOW_HEADGEAR: Headgear[] = ['cap', 'headband', 'ears', 'hood', 'goggles'];

export class Actor {
  readonly figure: Figure;
  /** Where it is drawn. */
  readonly feet = new Vector3();
  readonly head = new Vector3();
  readonly grip = new Vector3();
  /** Metres from the middle of the head to the signs over it, for a size of 1. */
  readonly headroom: number;
  /** Seconds since it was put out, and how much of it is still there, from 1 to 0. */
  outFor = 0;
  presence = 1;
  private readonly goal = createPose();
  private style: Style = 'straight';

  constructor(
    private readonly builder: SceneBuilder,
    match: Match,
    readonly id: number,
  ) {
    this.headroom = LOW_HEADGEAR.includes(match.kit.headgear) ? 0.98 : 1.26;
    this.figure = new Figure(builder, lookOf(match, id), id === 0 ? 1 : -1);
  }

  draw(moment: MatchMoment, camera: Camera): void {
    const { figure, feet, id } = this;
    const { before, now, blend, tuning } = moment.frame;
    const athlete = itemAt(now.athletes, id);
    const ended = sinceEnd(moment);
    feet.lerpVectors(feet.copy(before.athletes[id] ?? athlete), this.head.copy(athlete), blend);
    feet.z = Math.max(0, feet.z + (athlete.vz - (tuning.gravity * ended) / 2) * ended);
    this.style = athlete.aim?.style ?? this.style;

    figure.ease(this.goal, choosePose(this.goal, moment, athlete, this.style), moment.time);
    this.turn(athlete, now.outcome !== null);
    figure.leanBy(leanOf(athlete, now.athletes, camera));
    const isRunning = !now.outcome && athlete.z === 0 && athlete.phase !== 'reeling';
    const fastest = Math.max(FULL_RUN, length(athlete.vx, athlete.vy));
    const share = isRunning ? (athlete.isSprinting ? 1.3 : 1) / fastest : 0;
    const arms = athlete.phase === 'free' ? 1 : 0;
    figure.run(athlete.vx * share, athlete.vy * share, athlete.travelled / STRIDE, arms);
    addMovement(figure.pose, moment, athlete);
    figure.flash.value = 0.25 * moment.flash(id === 0 ? 'hit' : 'strike', 0.2, id);

    this.outFor = isIn(athlete) ? 0 : athlete.age * TICK_SECONDS + ended;
    // A person stays, to be seen beside the result.
    this.presence = athlete.mind ? 1 - MathUtils.smoothstep(this.outFor, EXIT.from, EXIT.to) : 1;
    const lift = isIn(athlete) ? 0 : tumble(figure.pose, this.outFor);
    figure.pose.body.y += 1 - this.presence;
    figure.show(feet.x, feet.y, feet.z + lift, athlete.size * this.presence);
    this.head.setFromMatrixPosition(figure.skeleton.head.matrixWorld);
    this.grip.setFromMatrixPosition(figure.skeleton.grip.matrixWorld);
  }

  private turn({ side, phase, isSprinting, vx, vy }: Athlete, isOver: boolean): void {
    const { figure } = this;
    const { turn } = this.builder;
    if (isSprinting && !isOver) return figure.turnTo(vx, vy, MOST_TURN.sprinting);
    const isBusy = phase === 'winding' || phase === 'throwing' || phase === 'catching';
    // On a turned court the player's opponents are straight away from the camera.
    const busy = lerp(MOST_TURN.busy, 2.2, turn);
    const most = isOver && phase !== 'out' ? MOST_TURN.posing : isBusy ? busy : MOST_TURN.ready;
    figure.turnTo(-signOf(side), side === 0 ? -0.1 : 0.5 * turn, most);
  }
}
