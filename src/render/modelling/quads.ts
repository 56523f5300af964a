import {
  AdditiveBlending,
  DoubleSide,
  ShaderMaterial,
  type BufferGeometry,
  type InstancedInterleavedBuffer,
  type Mesh,
  type ShaderMaterialParameters,
} from 'three';
import { instancedMesh } from './instances';

/** Additive blending, for glows that hide nothing. */
export const AS_LIGHT = { blending: AdditiveBlending, transparent: true, depthWrite: false };

/** For a shader whose colour is already multiplied by its alpha, so that it can both dim and add light. */
export const PREMULTIPLIED = { transparent: true, premultipliedAlpha: true, depthWrite: false };

/** For a transparent material. Without `forceSinglePass`, Three would draw each side in turn. */
export const BOTH_SIDES = { side: DoubleSide, forceSinglePass: true } as const;

export function lightMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({ ...AS_LIGHT, ...parameters });
}

/** A fixed pool of instanced squares, from -1 to 1. When it is full, the oldest is used again. */
export class Quads {
  readonly mesh: Mesh;
  private readonly buffer: InstancedInterleavedBuffer;
  private next = 0;

  /** The arguments are those of `instancedMesh`. */
  constructor(
    private readonly capacity: number,
    attributes: Record<string, number>,
    material: ShaderMaterial,
    shape?: BufferGeometry,
  ) {
    ({ mesh: this.mesh, buffer: this.buffer } = instancedMesh(
      capacity,
      attributes,
      material,
      shape,
    ));
  }

  add(...values: number[]): void {
    this.buffer.set(values, this.next * this.buffer.stride);
    this.buffer.needsUpdate = true;
    this.next = (this.next + 1) % this.capacity;
  }

  clear(): void {
    this.buffer.array.fill(0);
    this.buffer.needsUpdate = true;
  }
}
