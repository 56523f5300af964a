// Models an athlete as one geometry, in which each point carries the number of its joint.
import type { BufferGeometry, Object3D } from 'three';
import { MeshBatch, repeated } from '../../../../render/modelling/mesh-batch';
import { ellipsoid, limb } from '../../../../render/modelling/shapes';
import { lathe } from '../../../../render/modelling/solids';
import { itemAt } from '../../../../sim/data';
import { addGear } from './gear';
import { addHair } from './hair';
import { addHeadgear } from './headgear';
import type { Look } from './looks';
import { badge, glossy, hoop, ROLES, SIDES, WHITE, type Add, type Joints } from './parts';
import { BONE, type Limb, type Skeleton } from './skeleton';

const MITT = '#c8782c';
const SHIRT = [0, 0.02, 0.33, 0.03, 0.355, 0.16, 0.345, 0.34, 0.29, 0.5, 0.15, 0.59, 0, 0.6];

type On = (joint: Object3D) => Add;

function addTrunk({ head, torso }: Joints, { skin, shirt, trim, shorts, build }: Look): void {
  const depth = 0.3 + 0.56 * build.girth;
  const fitted = (part: BufferGeometry): BufferGeometry => part.scale(build.girth, depth, 1);
  torso(fitted(ellipsoid(0.33, 0.33, 0.2, 12)), shorts);
  torso(fitted(lathe(SHIRT, 14)), shirt);
  torso(fitted(hoop(0.325, 0.04)), trim, 0, 0, 0.06);
  torso(hoop(0.19, 0.05), trim, 0, 0, 0.56);
  torso(badge(0.14), trim, 0, -0.345 * depth, 0.27);
  head(ellipsoid(0.54, 0.49, 0.49, 22), { colour: skin, roughness: 0.7, lamp: ROLES.FACE });
  for (const side of SIDES) head(ellipsoid(0.09, 0.07, 0.12, 8), skin, side * 0.54, 0.02, -0.08);
}

function addArm(on: On, { upper, lower, end }: Limb, side: number, look: Look): void {
  const { skin, shirt, trim, build, habit } = look;
  const thickness = 0.04 + 0.055 * build.girth;
  const glove = habit === 'catcher' ? MITT : habit === 'conjurer' ? WHITE : skin;
  const size = 0.15 * build.hands;
  on(upper)(limb(thickness + 0.045, 0.08), shirt);
  on(upper)(limb(thickness, BONE), skin);
  on(lower)(limb(thickness, BONE), skin);
  on(end)(hoop(thickness + 0.01, 0.05), trim, 0, 0, size * 0.75);
  on(end)(ellipsoid(size, size * 0.85, size * 1.05, 10), glove);
  on(end)(ellipsoid(size * 0.45, size * 0.45, size * 0.6, 6), glove, -side * size * 0.8, -size / 2);
}

function addLeg(on: On, { upper, lower, end }: Limb, look: Look): void {
  const { skin, shirt, trim, shorts, build, habit } = look;
  const { feet, girth } = build;
  const thickness = 0.05 + 0.05 * girth;
  on(upper)(limb(thickness, BONE), skin);
  on(upper)(limb(thickness + 0.06, 0.08), shorts);
  on(lower)(limb(thickness, BONE * 0.7), WHITE, 0, 0, -BONE * 0.3);
  on(lower)(hoop(thickness, 0.025), shirt, 0, 0, -0.08);
  if (habit === 'bowler') on(lower)(ellipsoid(0.16, 0.16, 0.14, 8), glossy(trim));
  const shoe = { ...glossy(trim), lamp: ROLES.SHOE };
  on(end)(ellipsoid(0.165 * feet, 0.25 * feet, 0.14, 10), shoe, 0, -0.07, 0.01);
  on(end)(ellipsoid(0.18 * feet, 0.28 * feet, 0.065, 10), WHITE, 0, -0.08, -0.065);
}

export function modelBody(skeleton: Skeleton, look: Look): BufferGeometry {
  const batch = new MeshBatch();
  const on: On =
    (joint) =>
    (geometry, finish, x = 0, y = 0, z = 0) => {
      const { count } = geometry.getAttribute('position');
      geometry.setAttribute('joint', repeated([skeleton.joints.indexOf(joint)], count));
      const full = typeof finish === 'string' ? { colour: finish, roughness: 0.8 } : finish;
      batch.add(geometry, full, { x, y }, z);
    };
  const { head, tail, torso, cape, arms, legs } = skeleton;
  const joints = { head: on(head), tail: on(tail), torso: on(torso), cape: on(cape) };
  for (const add of [addTrunk, addHair, addHeadgear, addGear]) add(joints, look);
  for (const [index, side] of SIDES.entries()) {
    addArm(on, itemAt(arms, index), side, look);
    addLeg(on, itemAt(legs, index), look);
  }
  return batch.geometry();
}
