// Pipes, chains, wheels and rivets, for the parts, the toys, the cabinet and the room.
import { Matrix4, Quaternion, TorusGeometry, Vector3, type BufferGeometry } from 'three';
import heatChunk from '../../../../../shaders/games/pinball/foundry/heat.glsl?raw';
import moltenShader from '../../../../../shaders/games/pinball/foundry/molten.frag?raw';
import { TAU, type Point } from '../../../../sim/math';
import type { Finish, MeshBatch } from '../../../../render/modelling/mesh-batch';
import { ORIGIN } from '../../../../render/modelling/outlines';
import { lathe, slab, wire, type RaisedPoint } from '../../../../render/modelling/solids';
import { gearOutline, gearWindows } from './art/metalwork';
import { BRASS, COPPER } from './palette';

/** For `addShaded`. */
export const MOLTEN = heatChunk + moltenShader;
const UP = new Vector3(0, 0, 1);

/** For the `MOLTEN` shader: 0.5 is red, and 1 is yellow. */
export function hot(glow: number, lamp?: number): Finish {
  return { colour: '#ffffff', glow, lamp };
}

export function rivet(radius: number): BufferGeometry {
  return lathe([radius, 0, 0.7 * radius, 0.6 * radius, 0, 0.8 * radius], 6);
}

export function gear(radius: number, teeth: number, thickness: number): BufferGeometry {
  return slab(gearOutline(ORIGIN, radius, teeth, 5), 0, thickness, 0, gearWindows(radius - 2));
}

/** Copies of a part that is built along z, laid end to end along a path, one for each `spacing`. */
function* laidAlong(
  path: readonly RaisedPoint[],
  spacing: number,
  build: (count: number) => BufferGeometry,
): Generator<BufferGeometry> {
  const corners = path.map(({ x, y, height }) => new Vector3(x, y, height));
  let [ahead, count] = [spacing / 2, 0];
  for (const [step, to] of corners.slice(1).entries()) {
    const from = corners[step] as Vector3;
    const [length, way] = [from.distanceTo(to), to.clone().sub(from).normalize()];
    for (; ahead < length; ahead += spacing) {
      const turn = new Matrix4().makeRotationFromQuaternion(
        new Quaternion().setFromUnitVectors(UP, way),
      );
      yield build(count++).applyMatrix4(turn.setPosition(from.clone().addScaledVector(way, ahead)));
    }
    ahead -= length;
  }
}

/** Copper, with a brass union at each `spacing`. */
export function pipe(
  batch: MeshBatch,
  path: readonly RaisedPoint[],
  radius: number,
  spacing: number,
): void {
  const [sleeve, flange] = [1.14 * radius, 1.34 * radius];
  // prettier-ignore
  const profile = [radius, -4.5, sleeve, -4, sleeve, -2, flange, -1.6, flange, 1.6, sleeve, 2, sleeve, 4, radius, 4.5];
  batch.add(wire(path, radius, path.length * (radius > 5 ? 4 : 1), 10), COPPER);
  for (const union of laidAlong(path, spacing, () => lathe(profile, 10))) batch.add(union, BRASS);
}

/** `size` is a link's radius. */
export function chain(
  batch: MeshBatch,
  path: readonly RaisedPoint[],
  size: number,
  finish: Finish,
): void {
  const link = (count: number): BufferGeometry =>
    new TorusGeometry(size, size * 0.32, 4, 8)
      .scale(0.8, 1.45, 1)
      .rotateX(TAU / 4)
      .rotateZ((count * TAU) / 4 + 0.4);
  for (const each of laidAlong(path, 2.3 * size, link)) batch.add(each, finish);
}

/** From triples of x, y and height. */
export function pathOf(...numbers: number[]): (Point & { height: number })[] {
  return Array.from({ length: numbers.length / 3 }, (_, index) => {
    const [x = 0, y = 0, height = 0] = numbers.slice(3 * index);
    return { x, y, height };
  });
}
