// The hero: a jet-driven piranha of two lacquered shells on one hinge. Its radius is 1, and it faces -y.
import { CircleGeometry, ConeGeometry, SphereGeometry, type BufferGeometry } from 'three';
import { TAU } from '../../../sim/math';
import { ORIGIN, points, polar } from '../../../render/modelling/outlines';
import { MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { torus, slab, lathe, upright } from '../../../render/modelling/solids';
import { taper, tendril } from './tendril';

/** For hero.vert. */
export const HERO_PARTS = { SKULL: 1, JAW: 2, FLAME: 3 };

/** Where the shells meet, as an angle from the crown and as a height. */
const LIP_ANGLE = 1.72;
const LIP = Math.cos(LIP_ANGLE);
const VISOR = { top: 0.82, bottom: 1.42, width: 2.4 };
const LACQUER: Finish = { colour: '#ff6200', roughness: 0.08 };
const YELLOW: Finish = { colour: '#ffc21e', roughness: 0.15, glow: 0.25 };
const IVORY: Finish = { colour: '#fff4e4', roughness: 0.3, glow: 0.15 };
const CHROME: Finish = { colour: '#d0d6f0', metalness: 1, roughness: 0.2 };
const LAMP: Finish = { colour: '#50f0ff', glow: 2.6 };
const FIN = points(-0.55, 0.78, -0.05, 1.25, 0.95, 1.55, 0.68, 1.08, 0.85, 0.45, 0, 0.7);

/** Part of a ball, between two angles from its crown, and centred on its face. */
function shell(radius: number, from: number, to: number, width = TAU): BufferGeometry {
  return upright(new SphereGeometry(radius, 32, 12, TAU / 4 - width / 2, width, from, to - from));
}

/** A point on the face, as x, y and z. */
function onFace(radius: number, fromCrown: number, around: number): number[] {
  const ring = radius * Math.sin(fromCrown);
  return [ring * Math.sin(around), -ring * Math.cos(around), radius * Math.cos(fromCrown)];
}

function addTeeth(batch: MeshBatch, count: number, pointing: number, lamp: number): void {
  for (let tooth = 0; tooth < count; tooth++) {
    const at = polar(ORIGIN, 0.86, -TAU / 4 + (tooth - (count - 1) / 2) * 0.5);
    const cone = new ConeGeometry(0.19, 0.42, 4)
      .translate(0, 0.21, 0)
      .rotateX((pointing * TAU) / 4);
    batch.add(cone, { ...IVORY, lamp }, at, LIP);
  }
}

function addSkull(batch: MeshBatch): void {
  const lamp = HERO_PARTS.SKULL;
  const { top, bottom, width } = VISOR;
  batch.add(shell(1, 0, LIP_ANGLE), { ...LACQUER, lamp });
  batch.add(shell(1.03, top, bottom, width), { colour: '#031226', roughness: 0.75, lamp });
  batch.add(torus(0.98, 0.075, LIP), { ...IVORY, lamp });
  batch.add(
    new CircleGeometry(0.97, 24).rotateX(TAU / 2),
    { colour: '#280404', roughness: 1, lamp },
    ORIGIN,
    LIP,
  );
  batch.add(upright(slab(FIN, -0.07, 0.07, 0.04)).rotateZ(TAU / 4), { ...YELLOW, lamp });
  const brow = [-0.5, -0.25, 0, 0.25, 0.5].flatMap((share) => onFace(1.03, top, share * width));
  batch.add(
    tendril(brow, () => 0.055),
    { ...YELLOW, lamp },
  );
  for (const side of [-1, 1]) {
    const eye = [
      ...onFace(1.03, 1.22, 0.17),
      ...onFace(1.03, 1.15, 0.48),
      ...onFace(1.03, 1.02, 0.85),
    ];
    batch.add(
      tendril(eye, (along) => 0.13 * Math.sqrt(Math.abs(Math.sin(along * Math.PI))), side),
      { ...LAMP, lamp },
    );
  }
  addTeeth(batch, 6, -1, lamp);
}

function addJaw(batch: MeshBatch): void {
  const lamp = HERO_PARTS.JAW;
  batch.add(shell(1, LIP_ANGLE, Math.PI), { ...LACQUER, lamp });
  batch.add(torus(1, 0.1, LIP), { ...CHROME, lamp });
  batch.add(new CircleGeometry(0.97, 24), { colour: '#30040a', roughness: 1, lamp }, ORIGIN, LIP);
  batch.add(torus(0.36, 0.07, LIP), { colour: '#ff3808', glow: 2.5, lamp });
  addTeeth(batch, 5, 1, lamp);
}

function addEngines(batch: MeshBatch, side: number): void {
  const onAxle = (geometry: BufferGeometry): BufferGeometry => geometry.rotateY((side * TAU) / 4);
  const hinge = { x: side * 0.72, y: 0.36 };
  batch.add(
    onAxle(lathe([0.42, 0, 0.42, 0.26, 0.34, 0.34, 0.14, 0.3, 0.12, 0.38, 0, 0.4])),
    CHROME,
    hinge,
    -0.08,
  );
  batch.add(onAxle(torus(0.23, 0.045, 0.33)), LAMP, hinge, -0.08);
  const nozzle = { x: side * 0.42, y: 0.7 };
  batch.add(
    lathe([0.2, 0, 0.25, 0.35, 0.31, 0.58, 0.2, 0.55, 0, 0.5], 14).rotateX(-TAU / 4),
    CHROME,
    nozzle,
    0.05,
  );
  const flame = tendril([0.42, 1.25, 0.05, 0.42, 2.3, 0.05], taper(0.21), side);
  batch.add(flame, { colour: '#ffb040', glow: 3.5, lamp: HERO_PARTS.FLAME });
}

export function heroModel(): MeshBatch {
  const batch = new MeshBatch();
  addSkull(batch);
  addJaw(batch);
  for (const side of [-1, 1]) addEngines(batch, side);
  return batch;
}
