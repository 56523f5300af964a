// Collects the reef's plants and rocks into a few meshes, with a colour and a sway for each vertex.
import {
  BufferAttribute,
  Color,
  QuadraticBezierCurve3,
  TubeGeometry,
  Vector3,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { clamp } from '../../../sim/math';
import { between, seeded, type Random } from '../../../sim/random';
import { reshape } from '../../../render/modelling/solids';
import { simplifiable } from '../../../render/detail/scene-detail';

/** The colours at the root and at the tip. */
export type Hues = readonly [string, string];

type Kind = 'solids' | 'leaves';

export interface PlantStyle {
  hues: Hues;
  /** From 0 at the root to 1 at the tip. Beyond 1 it glows. */
  gradient: (point: Vector3) => number;
  /** How far a point is moved by the swell. */
  sway?: (point: Vector3) => number;
  /** Whether it is seen from both sides. The backs of all other triangles are culled. */
  isLeaf?: boolean;
}

export class PlantBatch {
  readonly random: Random;
  private readonly parts: Record<Kind, BufferGeometry[]> = { solids: [], leaves: [] };

  constructor(seed: number) {
    this.random = seeded(seed);
  }

  get hasLeaves(): boolean {
    return this.parts.leaves.length > 0;
  }

  any(min: number, max: number): number {
    return between(this.random, min, max);
  }

  /** The style's functions get the geometry's own vertices, before it is moved to `root`. */
  add(geometry: BufferGeometry, root: Vector3, { hues, gradient, sway, isLeaf }: PlantStyle): void {
    const position = geometry.getAttribute('position');
    const growth = new BufferAttribute(new Float32Array(position.count * 4), 4);
    const [base, tip, colour] = [new Color(hues[0]), new Color(hues[1]), new Color()];
    const point = new Vector3();
    for (let index = 0; index < position.count; index++) {
      const share = gradient(point.fromBufferAttribute(position, index));
      const { r, g, b } = colour
        .lerpColors(base, tip, clamp(share, 0, 1))
        .multiplyScalar(Math.max(1, share));
      growth.setXYZW(index, r, g, b, sway?.(point) ?? 0);
    }
    this.parts[isLeaf ? 'leaves' : 'solids'].push(
      geometry
        .deleteAttribute('uv')
        .setAttribute('growth', growth)
        .translate(root.x, root.y, root.z),
    );
  }

  geometry(kind: Kind = 'solids'): BufferGeometry {
    return simplifiable(mergeGeometries(this.parts[kind]));
  }
}

/** A stem that bends toward its middle point. `girth` gets a share of its length. */
export function stem(
  [from, middle, to]: readonly [Vector3, Vector3, Vector3],
  girth: (share: number) => number,
  steps: number,
  sides: number,
): BufferGeometry {
  const curve = new QuadraticBezierCurve3(from, middle, to);
  curve.arcLengthDivisions = steps;
  const geometry = new TubeGeometry(curve, steps, 0, sides);
  const normals = geometry.getAttribute('normal');
  const shares = geometry.getAttribute('uv');
  const normal = new Vector3();
  return reshape(geometry, (point, index) =>
    point.addScaledVector(normal.fromBufferAttribute(normals, index), girth(shares.getX(index))),
  );
}

export function smoothed(geometry: BufferGeometry): BufferGeometry {
  geometry.computeVertexNormals();
  return geometry;
}
