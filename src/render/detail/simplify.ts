// Mesh simplification by edge collapse. Vertices never move, so only the index changes.
import { Vector3, type BufferAttribute, type BufferGeometry } from 'three';
import type { Work } from '../../platform/pacing';

type Attributes = BufferGeometry['attributes'];

/** Each pass allows this share of the tolerance, so that the cheapest collapses come first. */
const PASSES = [0.3, 0.6, 1, 1, 1];
/** In tolerances. Vertex shaders bend and light a mesh, so even a flat one keeps some vertices. */
const LONGEST_EDGE = 14;
const SHORT_EDGE_COST = 1.5;
const VERTICES_A_STEP = 1000;
/** The least cosine between two normals that may merge. A tube stops at three sides. */
const SAME_SIDE = 0.2;
/** The least cosine by which a triangle may turn. */
const UNFOLDED = 0.4;

class Simplifier {
  private readonly points: Vector3[];
  private readonly normals: Vector3[];
  /** How far the surface has moved around each vertex so far. */
  private readonly errors: Float32Array;
  private readonly scratch = [new Vector3(), new Vector3(), new Vector3()] as const;
  index: Uint32Array;

  constructor(attributes: Attributes, index: BufferAttribute) {
    const vectors = (name: string): Vector3[] => {
      const attribute = attributes[name] as BufferAttribute;
      return Array.from({ length: attribute.count }, (_, vertex) =>
        new Vector3().fromBufferAttribute(attribute, vertex),
      );
    };
    this.points = vectors('position');
    this.normals = vectors('normal');
    this.errors = new Float32Array(this.points.length);
    this.index = Uint32Array.from(index.array);
  }

  /** Moves each vertex onto its cheapest neighbour, unless either has been part of a move in this pass. */
  *pass(tolerance: number, longestEdge: number): Work<void> {
    const { index, errors } = this;
    const corners: number[][] = this.points.map(() => []);
    index.forEach((vertex, corner) => corners[vertex]?.push(corner));
    const isTaken = new Uint8Array(errors.length);
    for (const [from, own] of corners.entries()) {
      if (from % VERTICES_A_STEP === 0) yield;
      if (isTaken[from] || own.length === 0) continue;
      const fan = this.fanOf(own);
      const border = fan.filter((vertex) => fan.indexOf(vertex) === fan.lastIndexOf(vertex));
      let [best, least] = [-1, tolerance - (errors[from] as number)];
      for (const to of new Set(fan)) {
        const length = this.point(from).distanceTo(this.point(to));
        if (isTaken[to] || length > longestEdge) continue;
        const bend = Math.max(this.surfaceCost(from, to, fan), this.borderCost(from, to, border));
        // An edge that is too short to see may go, whatever it does to the shape.
        const cost = Math.min(bend, length * SHORT_EDGE_COST);
        if (cost <= least) [best, least] = [to, cost];
      }
      if (best < 0) continue;
      for (const corner of own) index[corner] = best;
      errors[best] = Math.max(errors[best] as number, (errors[from] as number) + least);
      isTaken[best] = 1;
    }
    this.index = index.filter((_, corner) => !this.isCollapsed(corner - (corner % 3)));
  }

  private point(vertex: number | undefined): Vector3 {
    return this.points[vertex as number] as Vector3;
  }

  private isCollapsed(first: number): boolean {
    const { index } = this;
    return (
      index[first] === index[first + 1] ||
      index[first] === index[first + 2] ||
      index[first + 1] === index[first + 2]
    );
  }

  /** The other two vertices of each triangle at a vertex's corners, in winding order. */
  private fanOf(corners: readonly number[]): number[] {
    const fan: number[] = [];
    for (const corner of corners) {
      const first = corner - (corner % 3);
      if (this.isCollapsed(first)) continue;
      for (let step = 1; step < 3; step++)
        fan.push(this.index[first + ((corner + step) % 3)] as number);
    }
    return fan;
  }

  /** How far `from` would be left from the triangles that remain. */
  private surfaceCost(from: number, to: number, fan: readonly number[]): number {
    const { normals } = this;
    if ((normals[from] as Vector3).dot(normals[to] as Vector3) < SAME_SIDE) return Infinity;
    const [before, after, edge] = this.scratch;
    let cost = -Infinity;
    for (let pair = 0; pair < fan.length; pair += 2) {
      if (fan[pair] === to || fan[pair + 1] === to) continue;
      const start = this.point(fan[pair]);
      edge.subVectors(this.point(fan[pair + 1]), start);
      after.subVectors(this.point(to), start).cross(edge).normalize();
      const height = Math.abs(before.subVectors(this.point(from), start).dot(after));
      if (before.cross(edge).normalize().dot(after) < UNFOLDED) return Infinity;
      cost = Math.max(cost, height);
    }
    // With no triangle left, a small part would vanish.
    return Math.abs(cost);
  }

  /** On a border or a hard edge, a vertex may only slide along it. This is the corner that is cut. */
  private borderCost(from: number, to: number, border: readonly number[]): number {
    if (border.length === 0) return 0;
    if (border.length !== 2 || !border.includes(to)) return Infinity;
    const [line, offset] = this.scratch;
    const start = this.point(border[0]);
    line.subVectors(this.point(border[1]), start).normalize();
    return offset.subVectors(this.point(from), start).cross(line).length();
  }
}

/** An index of fewer triangles, whose surface is within about `tolerance` of the mesh's own. */
export function* simplify(
  attributes: Attributes,
  index: BufferAttribute,
  tolerance: number,
): Work<Uint32Array> {
  const simplifier = new Simplifier(attributes, index);
  for (const share of PASSES) yield* simplifier.pass(share * tolerance, LONGEST_EDGE * tolerance);
  return simplifier.index;
}
