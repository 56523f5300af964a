// How the blobs turn. Geared hubs are one machine with one angle, which is the first blob's.
import { cos, sin, type Point } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import type { Blob } from './blob';
import type { Play, SpinnerState } from './state';

type Blobs = SpinnerState['blobs'];

/** As the first hub feels it. */
export function totalInertia(blobs: Blobs): number {
  let sum = 0;
  for (const { gearing, inertia } of blobs) sum += gearing * gearing * inertia;
  return sum;
}

/** Gravity acts at each centre of mass, so its lever is how far that is to the side of the hub. */
function gravityTorque(blobs: Blobs, gravity: number): number {
  let sum = 0;
  for (const { gearing, moment, angle } of blobs)
    sum -= gearing * gravity * (moment.x * cos(angle) - moment.y * sin(angle));
  return sum;
}

export function setMotion(blobs: Blobs, angle: number, spin: number): void {
  for (const blob of blobs) {
    blob.angle = blob.gearing * angle;
    blob.spin = blob.gearing * spin;
  }
}

export function turnBlobs({ state: { blobs }, tuning, mode }: Play): void {
  const { gravity, spinDamping } = tuning;
  const { motor, slowestSpin } = mode.layout;
  const first = blobs[0];
  const angle = first.angle + first.spin * TICK_SECONDS;
  // The torque is taken at the new angle, or a free swing would gain energy.
  setMotion(blobs, angle, first.spin);
  const pull = gravity && gravityTorque(blobs, gravity) / totalInertia(blobs);
  const spin =
    motor + (first.spin - motor) * (1 - spinDamping * TICK_SECONDS) + pull * TICK_SECONDS;
  const isHeld = Math.abs(spin) < slowestSpin && Math.abs(pull) < spinDamping * slowestSpin;
  setMotion(blobs, angle, isHeld && motor === 0 ? 0 : spin);
}

/** What a body at `at` with this velocity adds to the machine's angular momentum, for each unit of its mass. */
export function angularMomentumOf(blob: Blob, at: Point, vx: number, vy: number): number {
  return blob.gearing * ((at.x - blob.x) * vy - (at.y - blob.y) * vx);
}
