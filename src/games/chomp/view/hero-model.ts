// The hero: a jet-driven piranha of two lacquered shells on one hinge. Its radius is 1, and it faces -y.
import { CircleGeometry, ConeGeometry, SphereGeometry, type BufferGeometry } from 'three';
import { TAU } from '../../../sim/math';
import { mirrored, ORIGIN, points, polar } from '../../../render/modelling/outlines';
import { MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { cap, ellipsoid } from '../../../render/modelling/shapes';
import { torus, slab, lathe, upright } from '../../../render/modelling/solids';
import { taper, tendril } from './tendril';

/** For hero.vert. The crest and the pupils move with the skull. */
export const HERO_PARTS = { SKULL: 1, CREST: 2, PUPIL: 3, JAW: 4, FIN: 5, FLAME: 6 };
const { SKULL, CREST, PUPIL, JAW, FIN, FLAME } = HERO_PARTS;

/** Where the shells meet, as an angle from the crown and as a height. */
const LIP_ANGLE = 1.72;
const LIP = Math.cos(LIP_ANGLE);
/** Each eye's angles from the nose. They sit high, to be seen from behind too. */
const EYE = { up: 0.46, around: 0.5 };
const LACQUER: Finish = { colour: '#ff5800', roughness: 0.08, glow: 0.08 };
const YELLOW: Finish = { colour: '#ffb400', roughness: 0.5, glow: 0.2 };
const IVORY: Finish = { colour: '#fff8f0', roughness: 0.7, glow: 0.45 };
const CHROME: Finish = { colour: '#d0d6f0', metalness: 1, roughness: 0.25 };
const DARK: Finish = { colour: '#061430', roughness: 1 };
const THROAT: Finish = { colour: '#38020c', roughness: 1 };
// prettier-ignore
const CREST_OUTLINE = points(-0.35, 0.85, -0.05, 1.35, 0.6, 1.6, 0.5, 1.2, 0.98, 1.1, 0.85, 0.45, 0, 0.7);
const FIN_OUTLINE = points(0.8, -0.25, 1.15, -0.1, 1.5, 0.5, 1.2, 0.42, 1.18, 0.72, 0.7, 0.45);

/** Part of a ball, between two angles from its crown. */
function shell(from: number, to: number): BufferGeometry {
  return upright(new SphereGeometry(1, 32, 10, -TAU / 4, TAU, from, to - from));
}

function addTeeth(batch: MeshBatch, count: number, pointing: number, lamp: number): void {
  for (let tooth = 0; tooth < count; tooth++) {
    const at = polar(ORIGIN, 0.8, -TAU / 4 + (tooth - (count - 1) / 2) * 0.48);
    const cone = new ConeGeometry(0.15, 0.32, 6).translate(0, 0.2, 0).rotateX((pointing * TAU) / 4);
    batch.add(cone, { ...IVORY, lamp }, at, LIP);
  }
}

function addEye(batch: MeshBatch, side: number): void {
  const add = (part: BufferGeometry, radius: number, finish: Finish, lamp = SKULL): MeshBatch =>
    batch.add(
      part
        .translate(0, -radius, 0)
        .rotateX(-EYE.up)
        .rotateZ(side * EYE.around),
      { ...finish, lamp },
    );
  const disc = (radius: number, x: number, z: number): BufferGeometry =>
    ellipsoid(radius, radius * 0.35, radius * 1.05).translate(x - side * 0.06, 0, z);
  // A slanted lid makes it eager rather than startled.
  const lid = (radius: number, open: number): BufferGeometry =>
    cap(radius, open, 20)
      .scale(1, 0.8, 1)
      .rotateY(-side * 0.45);
  add(ellipsoid(0.46, 0.22, 0.47, 18), 0.86, DARK);
  add(ellipsoid(0.4, 0.27, 0.41, 18), 0.92, { ...IVORY, glow: 0.65 });
  add(disc(0.23, 0, -0.07), 1.14, { colour: '#08a0f0', roughness: 1, glow: 0.5 }, PUPIL);
  add(disc(0.15, 0, -0.07), 1.19, DARK, PUPIL);
  add(disc(0.06, -0.07, 0), 1.24, { ...IVORY, glow: 2 }, PUPIL);
  add(lid(0.45, 0.26), 0.9, LACQUER);
  add(lid(0.435, 0.32), 0.9, DARK);
}

function addEngine(batch: MeshBatch, side: number): void {
  const fin = slab(mirrored(FIN_OUTLINE, side), -0.06, 0.06, 0.04).rotateX(0.7);
  batch.add(fin, { ...YELLOW, lamp: FIN }, { x: 0, y: 0.1 }, -0.3);
  const nozzle = { x: side * 0.66, y: 0.5 };
  const jet = lathe([0, -0.2, 0.18, -0.1, 0.25, 0.3, 0.3, 0.58, 0.2, 0.55, 0, 0.5], 12);
  batch.add(jet.rotateX(-TAU / 4), CHROME, nozzle, 0.15);
  const flame = tendril([0, 0.55, 0, side * 0.12, 1.55, 0], taper(0.21));
  batch.add(flame, { colour: '#1048ff', roughness: 1, glow: 0.9, lamp: FLAME }, nozzle, 0.15);
}

export function heroModel(): MeshBatch {
  const tongue: Finish = { colour: '#f02840', roughness: 0.6, glow: 0.2, lamp: JAW };
  const batch = new MeshBatch()
    .add(shell(0, LIP_ANGLE), { ...LACQUER, lamp: SKULL })
    .add(torus(0.96, 0.075, LIP), { ...LACQUER, lamp: SKULL })
    .add(new CircleGeometry(0.97, 24).rotateX(TAU / 2), { ...THROAT, lamp: SKULL }, ORIGIN, LIP)
    .add(upright(slab(CREST_OUTLINE, -0.09, 0.09, 0.05)).rotateZ(TAU / 4), {
      ...YELLOW,
      lamp: CREST,
    })
    .add(shell(LIP_ANGLE, Math.PI), { ...LACQUER, lamp: JAW })
    .add(torus(0.97, 0.085, LIP), { ...CHROME, glow: 0.35, lamp: JAW })
    .add(new CircleGeometry(0.97, 24), { ...THROAT, lamp: JAW }, ORIGIN, LIP)
    .add(ellipsoid(0.42, 0.42, 0.12), tongue, { x: 0, y: -0.38 }, LIP)
    .add(ellipsoid(0.88, 0.5, 0.55), THROAT, { x: 0, y: 0.15 }, -0.2);
  addTeeth(batch, 6, -1, SKULL);
  addTeeth(batch, 5, 1, JAW);
  for (const side of [-1, 1]) {
    addEye(batch, side);
    addEngine(batch, side);
  }
  return batch;
}
