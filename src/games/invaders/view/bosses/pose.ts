// Where a boss's body and parts are in this frame, and how far it is through each of its motions.
import { Euler, MathUtils, Matrix4, Vector3, type Vector3Tuple } from 'three';
import { itemAt } from '../../../../sim/data';
import { TICK_SECONDS } from '../../../../sim/time';
import { STANCE_TICKS } from '../../rules/campaign/boss';
import { ATTACKS } from '../../rules/campaign/boss-attacks';
import { healthOf } from '../../rules/campaign/boss-damage';
import type { BossDesign } from '../../rules/campaign/bosses';
import type { Boss } from '../../rules/campaign/state';
import { LEAN, placeOf } from '../plane';
import type { Moment } from '../scene-builder';

/** It leans toward the camera, which is below it. */
const PITCH = 0.22;
const TO_CAMERA = { x: 4, yawPerMetre: 0.018 };
const FORWARD = new Vector3(0, 0, 1);
/** Per second. */
const EASING = { charge: 11, recoil: 20, kick: 26, shutter: 4 };
const RECOIL_SECONDS = 0.3;
const LUNGE_SECONDS = 0.8;

export class PartPose {
  readonly place = new Vector3();
  /** At its place, facing the camera. */
  readonly matrix = new Matrix4();
  isWhole = true;
  /** Each from 0 to 1. */
  openness = 0;
  recoil = 0;
  flash = 0;
  wear = 0;
}

export class BossPose {
  readonly parts: PartPose[];
  /** The body's origin is the last part, which is in its middle. */
  readonly body = new Matrix4();
  /** Its middle, in the plane of play. */
  readonly plane = new Matrix4();
  time = 0;
  /** Each from 0 to 1. `absence` falls as it arrives, and `pain` is high while it reels or dies. */
  absence = 0;
  charge = 0;
  recoil = 0;
  pain = 0;
  wear = 0;
  /** From -1 to 1: how far to its right the first ship is. */
  gaze = 0;
  /** Seconds since it began to die, in this frame and in the last. */
  death = 0;
  deathBefore = 0;
  private readonly middle = new Vector3();
  private readonly shift = new Vector3();
  private readonly turn = new Euler(0, 0, 0, 'YXZ');
  private roll = 0;
  private kick = 0;

  /** `entrance` is where it arrives from, in metres from its place. */
  constructor(
    readonly design: BossDesign,
    private readonly entrance: Vector3Tuple,
  ) {
    this.parts = design.parts.map(() => new PartPose());
  }

  update(moment: Moment, boss: Boss, elapsed: number): void {
    const { stance } = boss;
    const age = boss.age + moment.frame.blend;
    this.time = moment.time;
    this.wear = 1 - healthOf(boss);
    this.gaze = MathUtils.clamp((moment.state.ships[0].x - boss.x) / 10, -1, 1);
    this.deathBefore = this.death;
    this.death = stance === 'dying' ? age * TICK_SECONDS : 0;
    this.absence = stance === 'arriving' ? Math.max(0, 1 - age / STANCE_TICKS.arriving) : 0;
    // It roars as it arrives, too.
    this.pain = Math.max(
      stance === 'reeling' ? Math.sin(Math.PI * Math.min(1, age / STANCE_TICKS.reeling) ** 0.5) : 0,
      Math.sin(Math.PI * Math.min(1, this.absence / 0.42)),
      Math.min(1, 3 * this.death),
    );
    const charge = stance === 'charging' ? age / STANCE_TICKS.charging : 0;
    this.charge = MathUtils.damp(this.charge, charge, EASING.charge, elapsed);
    this.displace(moment, boss);
    this.poseParts(moment, boss, elapsed);
    this.poseBody();
    this.plane
      .makeRotationFromEuler(this.turn.set(-LEAN, 0, this.roll))
      .setPosition(this.middle.add(this.shift));
  }

  part(index: number): PartPose {
    return itemAt(this.parts, index);
  }

  /** A place on the body, in the scene. */
  onBody(x: number, y: number, z: number, into: Vector3): Vector3 {
    return into.set(x, y, z).applyMatrix4(this.body);
  }

  /** The whole of it leaves its place only while it cannot be hurt. */
  private displace({ frame, time }: Moment, boss: Boss): void {
    const { shift, absence, pain, death } = this;
    placeOf(frame, boss, this.middle);
    shift.fromArray(this.entrance).multiplyScalar(MathUtils.smoothstep(absence, 0.2, 1.1));
    // It gains its height first, and then comes forward.
    shift.z = this.entrance[2] * MathUtils.smoothstep(absence, 0.05, 0.9);
    // It heaves slowly: a fast shudder of so much bright detail would count as flashing.
    shift.x += 0.2 * pain * Math.sin(time * 3.3);
    shift.y += 0.15 * pain * Math.sin(time * 2.6) - 0.03 * death * death;
    shift.z -= 1.2 * pain;
    this.roll = 0.07 * pain * Math.sin(time * 2.6) - 0.03 * shift.x * absence + 0.045 * death;
  }

  private poseParts(moment: Moment, boss: Boss, elapsed: number): void {
    const { parts, turn, middle } = this;
    const { gap } = ATTACKS[boss.attack];
    const sinceBeat = (Math.max(0, boss.age - 1) % gap) * TICK_SECONDS;
    const recoil = boss.stance === 'attacking' ? Math.max(0, 1 - sinceBeat / RECOIL_SECONDS) : 0;
    const firing = this.firingPart(boss, Math.floor((boss.age - 1) / gap));
    this.kick = MathUtils.damp(this.kick, recoil, EASING.kick, elapsed);
    // The body lunges once for a whole attack, while a part kicks with each of its shots.
    const lunge =
      boss.stance === 'attacking' ? Math.max(0, 1 - (boss.age * TICK_SECONDS) / LUNGE_SECONDS) : 0;
    this.recoil = MathUtils.damp(this.recoil, lunge, EASING.recoil, elapsed);
    for (let index = 0; index < parts.length; index++) {
      const pose = itemAt(parts, index);
      const part = itemAt(boss.parts, index);
      const isOpen = this.isInPlay(boss, index) && this.absence < 0.15;
      pose.isWhole = part.health > 0;
      pose.wear = 1 - part.health / part.fullHealth;
      pose.flash = isOpen ? moment.flash('dent', 0.14, index) : 0;
      pose.openness = MathUtils.damp(pose.openness, Number(isOpen), EASING.shutter, elapsed);
      pose.recoil = index === firing ? this.kick : 0;
      const place = placeOf(moment.frame, part, pose.place);
      place.sub(middle).applyAxisAngle(FORWARD, this.roll).add(middle).add(this.shift);
      turn.set(PITCH, (TO_CAMERA.x - place.x) * TO_CAMERA.yawPerMetre, this.roll);
      pose.matrix.makeRotationFromEuler(turn).setPosition(place);
    }
  }

  private poseBody(): void {
    const { time, turn, charge, recoil, pain } = this;
    turn.x += 0.025 * Math.sin(time * 1.1) - 0.16 * charge + 0.09 * recoil - 0.2 * pain;
    turn.y += 0.1 * this.gaze + 0.18 * pain * Math.sin(time * 3.3);
    turn.z += 0.02 * Math.sin(time * 0.9);
    this.body.makeRotationFromEuler(turn).setPosition(this.part(this.parts.length - 1).place);
  }

  private isInPlay(boss: Boss, index: number): boolean {
    return (
      itemAt(boss.parts, index).health > 0 && itemAt(this.design.parts, index).phase === boss.phase
    );
  }

  /** The parts in play take turns, as in `pressAttack`. */
  private firingPart(boss: Boss, beat: number): number {
    const { length } = this.parts;
    let count = 0;
    for (let index = 0; index < length; index++) count += Number(this.isInPlay(boss, index));
    let turn = (boss.attacks + beat) % count;
    for (let index = 0; index < length; index++)
      if (this.isInPlay(boss, index) && turn-- === 0) return index;
    return -1;
  }
}
