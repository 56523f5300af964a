import { Color, Vector3 } from 'three';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import type { DrawContext } from '../draw-context';
import { VoxelModel } from '../voxels/model';
import { hash } from '../voxels/sculpture';
import { Chain } from './chain';
import type { BossPose } from './pose';
import { BossRig } from './rig';
import * as sculptures from './stormcrown-sculptures';

const PART = { stinger: 0, turbine: 4 };
/** Where each stinger's tentacle leaves the bell. */
const ROOTS = [-4, -2.6, 2.6, 4];
const BEADS = { tentacle: 7, streamer: 11 };
const STREAMERS = 6;
const FRILLS = 12;
const ARC_STEPS = 6;
const CROWN_HEIGHT = 4.45;
const LIGHTNING = new Color(sculptures.CHARGE.colour);
const [AT, TAIL, NEXT] = [new Vector3(), new Vector3(), new Vector3()];

/** Sparks jump between the points of her crown, and more of them as she winds up. */
function drawArcs({ glows }: DrawContext, pose: BossPose): void {
  const strength = 0.6 + 3 * Math.max(pose.charge, pose.recoil, pose.pain);
  const jump = Math.floor(pose.time * 12) % 256;
  const [x, z, height] = itemAt(sculptures.CROWN_POINTS, 2);
  for (let step = 0; step <= 2 * ARC_STEPS; step++) {
    const across = step / ARC_STEPS - 1;
    const jitter = (hash(step, jump) - 0.5) * (1 - across * across) * (0.7 + 0.25 * strength);
    pose.onBody(1.3 * x * across, CROWN_HEIGHT + height + jitter, z - 0.7, NEXT);
    if (step > 0)
      glows.streak(AT, TAIL.subVectors(NEXT, AT).multiplyScalar(1.7), 0.1, LIGHTNING, strength);
    AT.copy(NEXT);
  }
}

export function* buildStormcrown(context: DrawContext): Work<void> {
  const { builder } = context;
  const front = (capacity: number) => ({ hidden: ['-z'], capacity }) as const;
  const bell = yield* VoxelModel.build(builder, sculptures.sculptBell(), front(1));
  const crown = yield* VoxelModel.build(builder, sculptures.sculptCrown(), front(1));
  const turbine = yield* VoxelModel.build(builder, sculptures.sculptTurbine(), front(2));
  const fan = yield* VoxelModel.build(builder, sculptures.sculptFan(), front(2));
  const stinger = yield* VoxelModel.build(builder, sculptures.sculptStinger(), front(4));
  const frill = yield* VoxelModel.build(builder, sculptures.sculptFrill(), front(FRILLS));
  const beads = ROOTS.length * BEADS.tentacle + STREAMERS * BEADS.streamer;
  const bead = yield* VoxelModel.build(builder, sculptures.sculptBead(), front(beads));
  const wing = yield* VoxelModel.build(builder, sculptures.sculptWing(), {
    capacity: 2,
    limbs: [{ pivot: [sculptures.WING_HINGE, 1, 0], axis: [0, 1, 0], swing: 0.45 }],
  });
  const tentacle = new Chain();
  let spin = 0;
  builder.resets.push(() => (spin = 0));

  function drawWing(rig: BossRig, pose: BossPose, index: number): void {
    const { time, charge, recoil, pain, absence } = pose;
    const side = 2 * index - 1;
    const stroke = time * 1.7;
    const lift = (0.06 + 0.5 * absence) * Math.sin(stroke) + 0.13 * charge - 0.1 * recoil;
    wing.position.set(3.6 * side, 1.3, -1.5);
    wing.rotation.set(0, index ? 0 : Math.PI, lift + 0.12 * pain * Math.sin(time * 2.6));
    wing.beat = stroke + index * Math.PI;
    rig.putPiece(wing, 1.3 + 0.9 * index);
    const part = pose.part(PART.turbine + index);
    rig.putHousing(turbine, part);
    fan.position.z = 0.4;
    fan.rotation.z = side * spin;
    rig.putHousing(fan, part);
    if (!part.isWhole && pose.death < 1.3) rig.burn(part.place, index);
  }

  function drawStinger(rig: BossRig, pose: BossPose, index: number): void {
    const part = pose.part(PART.stinger + index);
    pose.onBody(itemAt(ROOTS, index), 1.2, -0.6, tentacle.from);
    tentacle.wave = 0.35;
    tentacle.firstScale = 1.35;
    tentacle.lastScale = tentacle.brightness = 1;
    tentacle.drawTo(rig, part, bead, BEADS.tentacle, 3, 1.5 + 0.3 * index);
    stinger.rotation.z = 0.25 * Math.sin(pose.time * 1.2 + index);
    stinger.scale.y = 1 + 0.15 * pose.charge - 0.2 * part.recoil;
    rig.putHousing(stinger, part);
  }

  /** They trail far behind the play, and are dim, so that they are not taken for targets. */
  function drawStreamer(rig: BossRig, pose: BossPose, index: number): void {
    const across = (2 * index) / (STREAMERS - 1) - 1;
    const drift = 1.5 * Math.sin(pose.time * 0.8 + index);
    pose.onBody(3.4 * across, 1.2, -2.6, tentacle.from);
    pose.onBody(6.5 * across + drift, -9 + 2 * across * across, -6, tentacle.to);
    tentacle.wave = 0.8;
    tentacle.firstScale = 1.2;
    tentacle.lastScale = 0.6;
    tentacle.brightness = 0.28;
    tentacle.draw(rig, bead, BEADS.streamer, BEADS.streamer, 1.4 + 0.4 * index);
  }

  yield* BossRig.build(context, {
    id: 'stormcrown',
    entrance: [-45, 14, -110],
    colour: LIGHTNING,
    body: bell,
    housings: [stinger, stinger, stinger, stinger, turbine, turbine],
    draw(rig, pose) {
      const { time, charge, recoil } = pose;
      const swell = 0.02 * Math.sin(time * 1.7) + 0.06 * charge - 0.06 * recoil;
      spin += builder.elapsed * (1.2 + 2.5 * charge);
      bell.scale.set(1 + swell, 1.08 - swell, 1);
      rig.putPiece(bell);
      crown.position.set(0, CROWN_HEIGHT + 0.3 * charge, -0.7);
      rig.putPiece(crown, 3.5);
      if (pose.death < 3.5) drawArcs(context, pose);
      for (let index = 0; index < FRILLS; index++) {
        // They leave a gap in front, for her heart.
        const across = index < FRILLS / 2 ? -1 : 1;
        const angle = across * (0.5 + 0.22 * (index % (FRILLS / 2)));
        pose.onBody(4.6 * Math.sin(angle), 1.2, 2.6 * Math.cos(angle) - 1.3, frill.position);
        const flare = 0.3 * Math.sin(time * 2 - 4 * angle) + 0.7 * charge;
        frill.rotation.set(-flare, 0.6 * angle, 0.3 * angle * (0.5 + flare));
        rig.putLink(frill, 2.6 + 0.12 * index);
      }
      for (let index = 0; index < 2; index++) drawWing(rig, pose, index);
      for (let index = 0; index < ROOTS.length; index++) drawStinger(rig, pose, index);
      for (let index = 0; index < STREAMERS; index++) drawStreamer(rig, pose, index);
    },
  });
}
