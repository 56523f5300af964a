// Geometry with z up, from outlines and profiles.
import {
  BufferGeometry,
  CatmullRomCurve3,
  ExtrudeGeometry,
  LatheGeometry,
  Path,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  TorusGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { itemAt } from '../../sim/data';
import type { Point } from '../../sim/math';
import { points } from './outlines';

export interface RaisedPoint extends Point {
  height: number;
}

const CREASE_ANGLE = 0.7;

function vectors(outline: readonly Point[]): Vector2[] {
  return outline.map(({ x, y }) => new Vector2(x, y));
}

export function raised(line: readonly Point[], height: number): RaisedPoint[] {
  return line.map(({ x, y }) => ({ x, y, height }));
}

export function flat(outline: readonly Point[], height: number): BufferGeometry {
  return new ShapeGeometry(new Shape(vectors(outline))).translate(0, 0, height);
}

/** An outline given thickness, with its edges rounded inward by `bevel`. */
export function slab(
  outline: readonly Point[],
  bottom: number,
  top: number,
  bevel = 0,
  holes: readonly (readonly Point[])[] = [],
): BufferGeometry {
  const shape = new Shape(vectors(outline));
  shape.holes.push(...holes.map((hole) => new Path(vectors(hole))));
  const geometry = new ExtrudeGeometry(shape, {
    depth: top - bottom - 2 * bevel,
    bevelEnabled: bevel > 0,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelOffset: -bevel,
    bevelSegments: 2,
  }).translate(0, 0, bottom + bevel);
  const faceted = geometry.getAttribute('normal').clone();
  const smooth = toCreasedNormals(geometry, CREASE_ANGLE);
  // The bevel's normals would otherwise bend the whole of each flat face.
  for (let index = 0; index < faceted.count; index++) {
    const up = faceted.getZ(index);
    if (Math.abs(up) > 0.999) smooth.getAttribute('normal').setXYZ(index, 0, 0, up);
  }
  return smooth;
}

/** Spins a profile about z. It is pairs of radius and height, from the bottom up. */
export function lathe(profile: number[], sides = 20): BufferGeometry {
  return new LatheGeometry(vectors(points(...profile)), sides).rotateX(Math.PI / 2);
}

export function rod(radius: number, bottom: number, top: number, sides = 8): BufferGeometry {
  return lathe([radius, bottom, radius, top - radius / 4, radius * 0.7, top, 0, top], sides);
}

export function torus(radius: number, thickness: number, height = 0): BufferGeometry {
  return new TorusGeometry(radius, thickness, 6, 32).translate(0, 0, height);
}

/** A round wire that bends smoothly through the points. */
export function wire(
  path: readonly RaisedPoint[],
  radius: number,
  steps = path.length * 2,
  sides = 6,
): BufferGeometry {
  const curve = new CatmullRomCurve3(path.map(({ x, y, height }) => new Vector3(x, y, height)));
  return new TubeGeometry(curve, steps, radius, sides);
}

/** A surface stretched over lines of equal length. u goes across them and v along, from 0 to 1. */
export function loft(lines: readonly (readonly RaisedPoint[])[]): BufferGeometry {
  const rows = itemAt(lines, 0).length;
  const geometry = new PlaneGeometry(1, 1, lines.length - 1, rows - 1);
  const position = geometry.getAttribute('position');
  for (const [column, line] of lines.entries()) {
    for (const [row, { x, y, height }] of line.entries()) {
      position.setXYZ((rows - 1 - row) * lines.length + column, x, y, height);
    }
  }
  geometry.computeVertexNormals();
  return geometry;
}

/** Stands a flat thing up, to face the player. */
export function upright(geometry: BufferGeometry): BufferGeometry {
  return geometry.rotateX(Math.PI / 2);
}

/** Lets `move` change each point. The normals stay as they were. */
export function reshape(
  geometry: BufferGeometry,
  move: (point: Vector3, index: number) => void,
): BufferGeometry {
  const position = geometry.getAttribute('position');
  const point = new Vector3();
  for (let index = 0; index < position.count; index++) {
    move(point.fromBufferAttribute(position, index), index);
    position.setXYZ(index, point.x, point.y, point.z);
  }
  return geometry;
}
