import { BufferAttribute, BufferGeometry, Color, Mesh, type Material } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Point } from '../../sim/math';
import { STEADY_LAMP } from '../effects/lighting';
import { compacted } from '../memory/compact-geometry';
import { simplifiable } from '../detail/scene-detail';
import { ORIGIN } from './outlines';

/** How a part looks under the surface material. */
export interface Finish {
  colour: string;
  /** Multiplies the colour. */
  shade?: number;
  metalness?: number;
  roughness?: number;
  /** How brightly it shines in its own colour when its lamp is full on. */
  glow?: number;
  lamp?: number;
}

export function neon(colour: string, glow: number, lamp = STEADY_LAMP): Finish {
  return { colour, shade: 0.25, glow: glow * 4, lamp };
}

export function repeated(values: number[], count: number): BufferAttribute {
  const array = new Float32Array(values.length * count);
  for (let vertex = 0; vertex < count; vertex++) array.set(values, vertex * values.length);
  return new BufferAttribute(array, values.length);
}

/** Collects parts of any finish, to be drawn as one mesh. */
export class MeshBatch {
  readonly parts: BufferGeometry[] = [];

  add(geometry: BufferGeometry, finish: Finish, at: Point = ORIGIN, height = 0): this {
    const { shade = 1, metalness = 0, roughness = 0.25, glow = 0, lamp = STEADY_LAMP } = finish;
    const { count } = geometry.getAttribute('position');
    if (!geometry.index) geometry.setIndex(Array.from({ length: count }, (_, vertex) => vertex));
    geometry.setAttribute(
      'tint',
      repeated(new Color(finish.colour).multiplyScalar(shade).toArray(), count),
    );
    geometry.setAttribute('finish', repeated([metalness, roughness, glow, lamp], count));
    this.parts.push(geometry.translate(at.x, at.y, height));
    return this;
  }

  geometry(): BufferGeometry {
    return simplifiable(compacted(mergeGeometries(this.parts)));
  }

  mesh(material: Material): Mesh {
    const isEmpty = this.parts.length === 0;
    const mesh = new Mesh(isEmpty ? new BufferGeometry() : this.geometry(), material);
    return Object.assign(mesh, { visible: !isEmpty });
  }
}
