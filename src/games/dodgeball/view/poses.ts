// How the athlete stands, runs and falls. Turning a joint about x swings what hangs from it back.
import { MathUtils } from 'three';
import { lerp } from '../../../sim/math';
import { HIP_HEIGHT, type Figure } from './figure';
import { bouncing } from './slow-motion';

export interface Gait {
  /** Half a turn for each step, in radians. */
  phase: number;
  /** From 0 to 1: how much of a run it is, and how much of a sprint. */
  run: number;
  sprint: number;
  /** Into a turn, in radians. */
  bank: number;
  /** From 0 to 1, as a ball goes by. */
  flinch: number;
}

const FALL = { flight: 0.42, height: 1.1, lying: 0.33 };

/** At rest it crouches, ready, and bobs on its toes. */
export function poseRunning(
  figure: Figure,
  { phase, run, sprint, bank, flinch }: Gait,
  time: number,
): void {
  const { hips, chest, head, tail, tailTip } = figure;
  const bob = Math.sin(time * 6.5);
  const reach = lerp(0.85, 1.2, sprint);
  const lean = lerp(0.22, lerp(0.26, 0.6, sprint), run);
  const crouch = lerp(0.13 + 0.03 * bob, 0.1 - 0.15 * Math.abs(Math.sin(phase)), run);
  hips.position.set(0, 0, HIP_HEIGHT - crouch - 0.1 * flinch);
  hips.rotation.set(lean - 0.55 * flinch, bank, 0.18 * Math.sin(phase) * run);
  chest.rotation.set(0.05, 0, -0.5 * Math.sin(phase) * run);
  // The eyes stay up, toward the camera.
  head.rotation.set(-0.3 - lean * 0.8, 0, 0.3 * Math.sin(phase) * run);
  tail.rotation.set(
    lerp(0.9, 1.7, run) + 0.3 * Math.sin(2 * phase) * run,
    0.3 * Math.sin(phase) * run + 0.08 * bob,
    0,
  );
  tailTip.rotation.x = lerp(-0.5, 0.5 * Math.cos(2 * phase), run);

  for (const { sign, thigh, shin, foot, arm, forearm } of figure.sides) {
    const swing = Math.sin(phase) * sign;
    // The knee folds while the leg comes forward.
    const fold = Math.max(0, Math.cos(phase) * sign);
    const stance = 0.75 + 0.07 * bob;
    thigh.rotation.set(
      lerp(-stance, -lean - 0.2 - swing * reach, run),
      -sign * lerp(0.28, 0.04, run),
      0,
    );
    shin.rotation.x = lerp(1.3 * stance, 0.4 + fold * 1.6 * reach, run);
    foot.rotation.x = lerp(-0.42, -0.1 - 0.3 * swing, run);
    arm.rotation.set(
      lerp(-0.3, swing * reach * 1.1, run) - 1.3 * flinch,
      -sign * lerp(0.7, 0.3, run),
      0,
    );
    forearm.rotation.x = lerp(-1.1 - 0.1 * bob, -1.5, run);
  }
}

/** Blends from the present pose into a back flip that ends flat on the floor. */
export function poseFalling(figure: Figure, seconds: number): void {
  const { hips, head, tail } = figure;
  const thrown = MathUtils.smoothstep(seconds, 0, 0.1);
  const flip = MathUtils.smoothstep(seconds, -0.12, FALL.flight);
  const flail = Math.exp(-3.5 * seconds);
  const ease = (from: number, to: number): number => lerp(from, to, thrown);
  hips.position.z =
    lerp(hips.position.z, FALL.lying, flip * thrown) + bouncing(seconds, FALL.flight, FALL.height);
  hips.rotation.set(ease(hips.rotation.x, -Math.PI * 2.5 * flip), 0, 0);
  head.rotation.set(
    ease(head.rotation.x, 0.15 + 0.6 * flail),
    0,
    0.3 * Math.sin(seconds * 3) * thrown,
  );
  tail.rotation.x = ease(tail.rotation.x, 3);
  for (const { sign, thigh, shin, arm, forearm } of figure.sides) {
    const kick = Math.sin(seconds * 17 + sign) * flail;
    thigh.rotation.set(
      ease(thigh.rotation.x, -0.3 - 0.2 * sign - flail + 0.6 * kick),
      ease(thigh.rotation.y, -sign * 0.4),
      0,
    );
    shin.rotation.x = ease(shin.rotation.x, 0.5 + 0.4 * sign + flail);
    arm.rotation.set(
      ease(arm.rotation.x, kick),
      ease(arm.rotation.y, -sign * (1.9 + 0.3 * sign)),
      0,
    );
    forearm.rotation.x = ease(forearm.rotation.x, -0.3 - flail);
  }
}
