import { CatmullRomCurve3, Color, Vector3 } from 'three';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import type { DrawContext } from '../draw-context';
import { VoxelModel } from '../voxels/model';
import { Chain } from './chain';
import type { BossPose } from './pose';
import { BossRig } from './rig';
import * as sculptures from './tidebreaker-sculptures';

/** Its body, in the scene: from behind its head into the sea, and away in two humps. */
// prettier-ignore
const SPINE = [
  0, 15, -8,   0, 14, -14,   -2, 9.5, -21,   -7, 4, -26,   -10, -4, -31,   -7, -10, -40,
  -2, -3, -46,   2, 2.5, -49,   7, 3, -52,   12, -4, -56,   16, -10, -66,   20, -3, -76,
  25, 1.5, -81,   31, 0, -85,   35, -7, -89,
];
const COIL_COUNT = 64;
/** The first of them follow the head, each less than the one before. */
const NECK_COILS = 13;
const SEA_LEVEL = -3;
const FOAM = new Color('#5c98c0');
const SPLASH = new Vector3(0, 1.1, 0);
const POURING = new Vector3(0, -7, 0);
const AT = new Vector3();
const PART = { cannon: 0, shoulder: 2, throat: 4 };

function buildCoils({ plumes }: DrawContext, coil: VoxelModel): (rig: BossRig) => void {
  const points = Array.from({ length: SPINE.length / 3 }, (_, index) =>
    new Vector3().fromArray(SPINE, 3 * index),
  );
  const homes = new CatmullRomCurve3(points).getSpacedPoints(COIL_COUNT);
  const places = homes.map((home) => home.clone());
  const [pull, way] = [new Vector3(), new Vector3()];
  return (rig) => {
    const { time, absence, pain } = rig.pose;
    rig.pose.onBody(0, 2, -4, pull).sub(itemAt(homes, 0));
    for (let index = 0; index <= COIL_COUNT; index++) {
      const following = Math.max(0, 1 - index / NECK_COILS);
      const sway = (1 - following) * (1 + 0.6 * pain);
      const place = itemAt(places, index).copy(itemAt(homes, index));
      place.addScaledVector(pull, following);
      place.x += 0.8 * sway * Math.sin(time * 0.9 - index * 0.23);
      place.y += sway * (0.9 * Math.sin(time * 1.3 - index * 0.3) - 12 * absence * absence);
    }
    for (let index = 0; index < COIL_COUNT; index++) {
      const place = itemAt(places, index);
      const next = itemAt(places, index + 1);
      const breaksAt = 4.7 - (4.2 * index) / COIL_COUNT;
      if (place.y > SEA_LEVEL !== next.y > SEA_LEVEL && rig.pose.death < breaksAt) {
        way.lerpVectors(place, next, (SEA_LEVEL - place.y) / (next.y - place.y));
        way.z += 1.2;
        for (let side = -1; side <= 1; side++)
          plumes.put(pull.copy(way).setX(way.x + 1.9 * side), SPLASH, 0.8, index + side, FOAM, 0.2);
      }
      if (place.y < SEA_LEVEL - 1) continue;
      way.subVectors(place, next).normalize();
      coil.position.copy(place);
      coil.rotation.set(-Math.asin(way.y), Math.atan2(way.x, way.z), 0);
      coil.scale.setScalar(1.05 - (0.3 * index) / COIL_COUNT);
      coil.glow = 0.6 + 0.4 * Math.sin(time * 2.5 + index * 0.6);
      rig.putLink(coil, breaksAt);
    }
  };
}

/** From 0 to about 1. It is wide open once its throat is the target. */
function gapeOf(pose: BossPose): number {
  const { time, charge, recoil, pain } = pose;
  const held = Math.max(pose.part(PART.throat).openness, pain, 0.85 * charge, 0.4);
  return held + 0.12 * Math.sin(time * 2.1) + 0.25 * recoil;
}

export function* buildTidebreaker(context: DrawContext): Work<void> {
  const { builder } = context;
  const single = { hidden: ['-z'], isReflected: false } as const;
  const pair = { ...single, capacity: 2 };
  const head = yield* VoxelModel.build(builder, sculptures.sculptHead(), single);
  const jaw = yield* VoxelModel.build(builder, sculptures.sculptJaw(), single);
  const horn = yield* VoxelModel.build(builder, sculptures.sculptHorn(), { capacity: 2 });
  const fin = yield* VoxelModel.build(builder, sculptures.sculptFin(), { capacity: 2 });
  const shoulder = yield* VoxelModel.build(builder, sculptures.sculptShoulder(), pair);
  const cannon = yield* VoxelModel.build(builder, sculptures.sculptCannon(), pair);
  const link = yield* VoxelModel.build(builder, sculptures.sculptArmLink(), { capacity: 16 });
  const coil = yield* VoxelModel.build(builder, sculptures.sculptCoil(), {
    capacity: COIL_COUNT,
    key: 0.3,
    isReflected: true,
  });
  const drawCoils = buildCoils(context, coil);
  const arm = new Chain();

  function drawSide(rig: BossRig, pose: BossPose, index: number): void {
    const { time, charge, recoil, pain } = pose;
    const side = 2 * index - 1;
    const turn = index ? 0 : Math.PI;
    const sweep = 0.16 * Math.sin(time * 1.5) + 0.3 * charge - 0.35 * recoil;
    fin.position.set(3.2 * side, 1.9, -2.2);
    fin.scale.setScalar(1.22);
    fin.rotation.set(0, turn + side * sweep, 0.06 * Math.cos(time * 1.5) + 0.16 * charge);
    fin.rotation.z += 0.14 * pain * Math.sin(time * 3.5);
    rig.putPiece(fin, 0.6 + 0.8 * index);
    horn.position.set(3.25 * side, 4.7, 0.6);
    horn.rotation.set(0, turn, -0.1);
    horn.scale.setScalar(1.1);
    rig.putPiece(horn, 2.9 - 0.7 * index);

    const [hand, joint] = [pose.part(PART.cannon + index), pose.part(PART.shoulder + index)];
    pose.onBody(2.8 * side, 1.6, -1.2, arm.from);
    arm.bow.set(0, 0, 0);
    arm.drawTo(rig, joint, link, 3, 2, 2.2 + index);
    rig.putHousing(shoulder, joint);
    if (!joint.isWhole) return;
    arm.from.copy(arm.to);
    arm.bow.set(0.5 * side, 0.8, 0);
    arm.drawTo(rig, hand, link, 5, 3, 2);
    cannon.position.y = 0.3 * hand.recoil;
    cannon.scale.y = 1 - 0.15 * hand.recoil + 0.06 * charge;
    cannon.rotation.z = 0.1 * Math.sin(time * 1.3 + side) - 0.12 * side;
    rig.putHousing(cannon, hand);
  }

  yield* BossRig.build(context, {
    id: 'tidebreaker',
    entrance: [-8, -27, -22],
    colour: new Color(sculptures.VEIN.colour),
    body: head,
    housings: [cannon, cannon, shoulder, shoulder],
    draw(rig, pose) {
      const gape = gapeOf(pose);
      head.scale.set(1.05, 1.1, 1);
      rig.putPiece(head);
      jaw.scale.x = 1.05;
      jaw.position.set(0, -0.25 - 0.75 * gape, -1.5);
      jaw.rotation.x = 0.24 * gape;
      rig.putPiece(jaw, 3.6);
      drawSide(rig, pose, 0);
      drawSide(rig, pose, 1);
      drawCoils(rig);
      // Water pours off it as it rises.
      for (let stream = -3; stream <= 3 && pose.absence > 0.2; stream++)
        context.plumes.put(
          pose.onBody(2.6 * stream, -1, 0, AT),
          POURING,
          1.3 * pose.absence,
          stream,
          FOAM,
          0.6,
        );
    },
  });
}
